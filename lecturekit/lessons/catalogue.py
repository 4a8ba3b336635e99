"""Gather the questions, labs and pictures from the lessons' folders."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lecturekit import checks
from lecturekit.lessons import released
from lecturekit.lessons.released import lesson_folders
from lecturekit.progress.learner import current_progress
from lecturekit.progress.summary import Lesson
from lecturekit.widgets import homework
from lecturekit.widgets.questions import PageQuestion
from lecturekit.widgets.tally import Tally


def public_functions(module_name: str) -> dict[str, Callable[..., Any]]:
    """The functions that the lessons define in their "labs" or their "plots"."""
    found: dict[str, Callable[..., Any]] = {}
    for folder in lesson_folders().values():
        path = f"lecturekit.lessons.{folder}.{module_name}"
        if find_spec(path):
            for name, function in vars(import_module(path)).items():
                if inspect.isfunction(function) and function.__module__ == path and name[0] != "_":
                    _add_once(found, name, function)
    return found


def questions(lesson: int) -> list[PageQuestion]:
    """One lesson's questions, in the order in which it asks them."""
    return list(_questions(checks.count("lesson", lesson, least=1, most=max(lesson_folders()))))


@cache
def _questions(lesson: int) -> list[PageQuestion]:
    module = import_module(f"lecturekit.lessons.{lesson_folders()[lesson]}.questions")
    return [replace(question, lesson=lesson) for question in module.QUESTIONS]


@cache
def by_name() -> dict[str, PageQuestion]:
    found: dict[str, PageQuestion] = {}
    for lesson in lesson_folders():
        for question in questions(lesson):
            _add_once(found, question.name, question)
    return found


def exercise(name: str) -> PageQuestion:
    """One of the course's questions. In a notebook it shows itself with a way to answer.

    >>> exercise("cancer-positive").check("49/235").correct
    True
    """
    if not isinstance(name, str):
        raise TypeError(f"name must be a string such as 'coin-mle', not {name!r}.")
    wanted = "-".join(name[:100].lower().replace("_", " ").split())
    if wanted not in by_name():
        nearest = get_close_matches(wanted, by_name(), n=1, cutoff=0)[0]
        raise ValueError(f"There is no exercise {name[:100]!r}. Did you mean {nearest!r}?")
    return by_name()[wanted]


class Homework(homework.Homework):
    """A homework, as `lecturekit homework` writes it. Each student's id picks their numbers.

    >>> week = Homework("week1")
    >>> week.check("write-map", max)
    Traceback (most recent call last):
    ValueError: Run the cell that asks 'write-map' first.
    """

    def ask(self, question: Any) -> None:
        """Set one of the course's questions by its name, or a question of your own."""
        super().ask(exercise(question) if isinstance(question, str) else question)


def tally(lesson: int | None = None) -> Tally:
    """Progress on a lesson's questions, and on any others that this notebook has shown.

    With no lesson, on the welcome page, it also lists the progress through the whole course.
    """
    if lesson is not None:
        return Tally(questions(lesson))
    return Tally([], _course() if _is_welcome_page() else [])


def _is_welcome_page() -> bool:
    progress, welcome = current_progress(), released.notebooks()[0]
    progress.catch_up()
    if notebook := progress.keeper.notebook:
        return released.is_copy_of(welcome, notebook.sources.values())
    # Where the kernel is not told its notebook's name, as when the welcome page is refreshed.
    return Path(welcome.name).is_file() and not any(q.lesson for q in progress.shown.values())


def _course() -> list[Lesson]:
    _welcome, *lessons = released.notebooks()
    return [
        Lesson(
            path.name,
            released.title(path),
            [question.identity for question in questions(number) if not question.prediction],
            [question.identity for question in questions(number) if question.prediction],
        )
        for number, path in zip(lesson_folders(), lessons, strict=True)
    ]


def _add_once(found: dict[str, Any], name: str, value: Any) -> None:
    if found.setdefault(name, value) is not value:
        raise ValueError(f"The lessons use the name {name!r} twice. Rename one of them.")
