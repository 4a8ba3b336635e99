"""Judge the hand-ins afresh, each on its student's numbers."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from lecturekit.course.homework.reading import files_in, homework_in, record_in
from lecturekit.progress.hand_in import HandIn, is_answered
from lecturekit.progress.record import Answers, Record
from lecturekit.questions.function import FunctionQuestion
from lecturekit.questions.question import Question
from lecturekit.questions.variants import tidy_id
from lecturekit.widgets.homework import Homework

_FILES_BETWEEN_REPORTS = 100


class Mark(NamedTuple):
    """`mistakes` are the named ones in the first answer and the last."""

    right: bool
    right_at_first: bool = False
    mistakes: frozenset[str] = frozenset()


@dataclass
class Student:
    """`marks` has only the questions that were answered, and is None if there are no marks."""

    id: str
    files: list[str]
    marks: dict[str, Mark] | None
    notes: list[str] = field(default_factory=list)


class Results(NamedTuple):
    homework: Homework
    students: list[Student]
    problems: list[str]


def mark_folder(notebook: Path, folder: Path, ignoring: Sequence[Path] = ()) -> Results:
    own = {path.resolve() for path in (notebook, *ignoring)}
    files = [path for path in files_in(folder) if path.resolve() not in own]
    _refuse_to_run_a_hand_in(notebook)
    homework, problems = homework_in(notebook), []
    copies: dict[str, list[Student]] = defaultdict(list)
    for done, path in enumerate(files):
        if done and done % _FILES_BETWEEN_REPORTS == 0:
            print(f"Marked {done:,} of {len(files):,} files.", flush=True)
        name = str(path.relative_to(folder))
        try:
            student = _marked(homework, record_in(path), name)
        except ValueError as reason:
            problems.append(f"{name!r} is not marked: {reason}.")
        else:
            copies[student.id].append(student)
    students = [_as_one(copies[each]) for each in sorted(copies)]
    for student in students:
        problems += [f"{student.id} ({_listed(student.files)}): {note}" for note in student.notes]
    return Results(homework, students, problems)


def _refuse_to_run_a_hand_in(notebook: Path) -> None:
    """Every copy has the same name, so a student's is easily given by mistake."""
    try:
        student = HandIn.of(record_in(notebook)).student
    except ValueError:
        return
    raise ValueError(
        f"{notebook} has the id {student[:40]!r}, so it may be a hand-in, and is not run. "
        "Give your own copy of the homework. "
        "If this is yours, press Start over at its end, and save it."
    )


def _marked(homework: Homework, record: Record, file: str) -> Student:
    hand_in = HandIn.of(record)
    if hand_in.title != homework.title:
        raise ValueError(f"it is the homework {hand_in.title[:60]!r}, not {homework.title!r}")
    if hand_in.asked and not hand_in.asked.keys() & homework.questions.keys():
        raise ValueError("it is another homework of the same title")
    student, marks, notes = tidy_id(hand_in.student), {}, []
    for name in homework.questions:
        question = homework.question_for(student, name)
        answers = record.answers(question.identity)
        if mark := _mark(question, answers):
            marks[name] = mark
            if answers.verdict == "right" and not mark.right:
                notes.append(f"The file calls its answer to {name} right, and it is not.")
        elif answers.answer:
            notes.append(
                f"Its answer to {name} cannot be read now: mark {answers.answer[:80]!r} by hand."
            )
        elif is_answered(record.answers(hand_in.asking(name).identity)):
            notes.append(f"{name} was answered on other numbers than this id now gives.")
    if hand_in.earlier and len(marks) < len(homework.questions):
        notes.append(f"It also has answers under {_listed([*map(str, hand_in.earlier[:5])])}.")
    if extra := sorted(hand_in.asked.keys() - homework.questions.keys()):
        notes.append(f"It has questions that this homework lacks: {_listed(extra[:5])}.")
    return Student(student, [file], marks, notes)


def _mark(question: Question, answers: Answers) -> Mark | None:
    if isinstance(question, FunctionQuestion):
        return Mark(answers.verdict == "right") if is_answered(answers) else None
    if not Question.check(question, answers.answer).is_try:  # as when its option was reworded
        return None
    first, last = answers.first_guess or answers.answer, answers.answer
    right, right_at_first = (Question.check(question, each).correct for each in (last, first))
    mistakes = frozenset(filter(None, map(question.mistake_in, {first, last})))
    return Mark(right, right_at_first, mistakes)


def _as_one(copies: Sequence[Student]) -> Student:
    """Nothing says which of two files with one id is meant, unless they agree."""
    first, files = copies[0], [each.files[0] for each in copies]
    if len(copies) == 1:
        return first
    if all(each.marks == first.marks for each in copies):
        note = "The id is doubled. The files earn the same marks, which count once."
        return Student(first.id, files, first.marks, [note, *first.notes])
    note = "The id is doubled, and the files differ, so it is not marked. Keep one, and mark again."
    return Student(first.id, files, None, [note])


def _listed(names: Sequence[str]) -> str:
    return ", ".join(repr(name[:200]) for name in names)
