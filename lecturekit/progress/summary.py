"""What is solved and what is left, in words."""

from collections.abc import Iterable

from lecturekit.progress.record import Progress, Record
from lecturekit.questions.question import Question


def summary(progress: Progress, expected: Iterable[Question]) -> str:
    """The progress on the expected questions, and on any others that have been shown."""
    asked = ({question.identity: question for question in expected} | progress.shown).values()
    exercises = [question for question in asked if not question.prediction]
    predictions = [question for question in asked if question.prediction]
    solved = [question for question in exercises if progress.of(question).solved]
    made = [question for question in predictions if progress.of(question).tried]
    left = [question for question in asked if question not in solved + made]
    lines = [
        f"Exercises solved: {len(solved)} of {len(exercises)}. "
        f"Predictions made: {len(made)} of {len(predictions)}."
    ]
    for title, group in (("Done", solved + made), ("Left", left)):
        if group:
            names = [_with_remark(question, progress.of(question)) for question in group]
            lines.append(f"{title}: {'; '.join(names)}.")
    return "\n".join(lines)


def _with_remark(question: Question, record: Record) -> str:
    title = question.filled(question.title)
    if question.prediction:
        return title
    if record.saw_solution:
        return f"{title} (saw the solution)"
    return f"{title} (tried)" if record.tried and not record.solved else title
