"""What is solved and what is left."""

from collections.abc import Iterable
from typing import NamedTuple

from lecturekit.progress.record import Progress, Record
from lecturekit.questions.question import Question


class Summary(NamedTuple):
    score: str
    done: list[str]
    left: list[str]

    def __str__(self) -> str:
        groups = (("Done", self.done), ("Left", self.left))
        lines = [f"{heading}: {'; '.join(titles)}." for heading, titles in groups if titles]
        return "\n".join([self.score, *lines])


def summary(progress: Progress, expected: Iterable[Question]) -> Summary:
    """The progress on the expected questions, and on any others that have been shown."""
    asked = ({question.identity: question for question in expected} | progress.shown).values()
    exercises = [question for question in asked if not question.prediction]
    predictions = [question for question in asked if question.prediction]
    solved = [question for question in exercises if progress.of(question).solved]
    made = [question for question in predictions if progress.of(question).tried]
    left = [question for question in asked if question not in solved + made]
    return Summary(
        f"Exercises solved: {len(solved)} of {len(exercises)}. "
        f"Predictions made: {len(made)} of {len(predictions)}.",
        [_with_remark(question, progress.of(question)) for question in solved + made],
        [_with_remark(question, progress.of(question)) for question in left],
    )


def _with_remark(question: Question, record: Record) -> str:
    title = question.filled(question.title)
    if question.prediction:
        return title
    if record.saw_solution:
        return f"{title} (saw the solution)"
    return f"{title} (tried)" if record.tried and not record.solved else title
