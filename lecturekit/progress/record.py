"""One learner's work in one notebook. Nothing is written to disk or sent anywhere."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from IPython.core.getipython import get_ipython

from lecturekit.questions.feedback import Feedback
from lecturekit.questions.question import Question


@dataclass
class Record:
    """One student's history with one question."""

    tried: bool = False
    solved: bool = False
    saw_solution: bool = False
    hints_given: int = 0


class Progress:
    """The questions that have been shown, and the history of each. Listeners hear of changes."""

    def __init__(self) -> None:
        self.shown: dict[str, Question] = {}
        self.listeners: list[Callable[[], None]] = []
        self._records: defaultdict[str, Record] = defaultdict(Record)

    def of(self, question: Question) -> Record:
        return self._records[question.identity]

    def note_shown(self, question: Question) -> None:
        self.shown[question.identity] = question
        self._announce()

    def note_withdrawn(self, question: Question) -> None:
        """Its cell was run again, perhaps after an edit that made it another question."""
        if self.shown.get(question.identity) is question:
            del self.shown[question.identity]

    def note_answer(self, question: Question, feedback: Feedback) -> None:
        record = self.of(question)
        record.tried |= feedback.is_try
        record.solved |= feedback.correct
        self._announce()

    def note_solution(self, question: Question) -> None:
        record = self.of(question)
        record.saw_solution |= not record.solved
        self._announce()

    def answer_key(self) -> dict[str, str]:
        """The worked solution of each question that has been shown, as HTML."""
        return {key: question.solution_text().html for key, question in self.shown.items()}

    def _announce(self) -> None:
        for listener in self.listeners:
            listener()


def current_progress() -> Progress:
    """The running notebook's progress, which its shell holds."""
    shell = get_ipython()
    if shell is None:
        return progress_of_a_script()
    return shell.meta.setdefault("lecturekit_progress", Progress())


@cache
def progress_of_a_script() -> Progress:
    return Progress()
