"""The course's questions by name, and the student's tally."""

from difflib import get_close_matches
from functools import cache
from html import escape
from importlib import import_module
from typing import Any

import ipywidgets as widgets

from lecturekit.estimators import checks
from lecturekit.exercises import feedback
from lecturekit.exercises.question import Question, shown
from lecturekit.labs import page

LESSONS = (
    "coin_mle",
    "beta_prior",
    "map_vs_mle",
    "cancer_test",
    "belief_revision",
    "least_squares",
    "prediction",
    "version_spaces",
    "predicting_probabilities",
    "priors_as_regularisers",
)


def questions(lesson: int) -> list[Question]:
    """One lesson's questions, in the order in which it asks them."""
    module = LESSONS[checks.count("lesson", lesson, least=1, most=len(LESSONS)) - 1]
    return list(import_module(f"lecturekit.exercises.lessons.{module}").QUESTIONS)


@cache
def by_name() -> dict[str, Question]:
    lessons = range(1, len(LESSONS) + 1)
    return {question.name: question for lesson in lessons for question in questions(lesson)}


def exercise(name: str) -> Question:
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


class Tally:
    """What is solved and what is left. In a notebook it keeps itself up to date."""

    def __init__(self, lesson: int | None) -> None:
        self._expected = [] if lesson is None else questions(lesson)

    def __repr__(self) -> str:
        asked = {question.name: question for question in self._expected} | shown
        exercises = [question for question in asked.values() if not question.prediction]
        predictions = [question for question in asked.values() if question.prediction]
        solved = [question for question in exercises if question.record.solved]
        made = [question for question in predictions if question.record.tried]
        left = [question for question in asked.values() if question not in solved + made]
        lines = [
            f"Exercises solved: {len(solved)} of {len(exercises)}. "
            f"Predictions made: {len(made)} of {len(predictions)}."
        ]
        for title, group in (("Done", solved + made), ("Left", left)):
            if group:
                lines.append(f"{title}: {', '.join(map(_with_remark, group))}.")
        return "\n".join(lines)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        text = widgets.HTML()
        card = page.styled(widgets.VBox([page.stylesheet(), text]), "question")

        def update() -> None:
            text.value = page.paragraph(repr(self), "tally")

        def close() -> None:
            feedback.listeners.remove(update)
            page.close_tree(card)

        update()
        feedback.listeners.append(update)
        page.close_on_rerun(close)
        html = "<p>" + escape(repr(self)).replace("\n", "<br>") + "</p>"
        data = {**card._repr_mimebundle_(**options), "text/plain": repr(self), "text/html": html}
        return data, feedback.SCREEN_ONLY


def tally(lesson: int | None = None) -> Tally:
    """Progress on a lesson's questions, and on any others that this notebook has shown."""
    return Tally(lesson)


def _with_remark(question: Question) -> str:
    record = question.record
    if question.prediction:
        return question.name
    if record.saw_solution:
        return f"{question.name} (saw the solution)"
    return f"{question.name} (tried)" if record.tried and not record.solved else question.name
