"""One learner's work in one running notebook."""

import hashlib
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any

from IPython.core.getipython import get_ipython

from lecturekit.progress.cells import Cell, running_cell
from lecturekit.progress.hosts import VS_CODE, current_host, notebook_path
from lecturekit.progress.keeper import Keeper
from lecturekit.progress.record import Answers, Record
from lecturekit.progress.summary import Asked
from lecturekit.questions.feedback import Feedback
from lecturekit.questions.question import Question

LINE = "the line"  # in an entry for controls; no control can have this name


class Progress:
    """The questions that have been shown, and the record. Listeners hear of every change."""

    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self.shown: dict[str, Question] = {}
        self.listeners: list[Callable[[], None]] = []
        self.hints_given: Counter[str] = Counter()  # by `hint()`, which goes round and round
        self.resets = 0  # a count of Start over and its Undo, at which pages drop what is typed
        self._run = ""
        self._made_in_run: Counter[str] = Counter()

    def catch_up(self) -> None:
        """Another kernel may have the same notebook open."""
        if self.keeper.catch_up():
            self._announce()

    @property
    def record(self) -> Record:
        self.catch_up()
        return self.keeper.record

    def of(self, question: Question) -> Answers:
        return self.record.answers(question.identity)

    def note(self, question: Question, **changes: Any) -> None:
        before, questions = self.of(question), self.keeper.record.questions
        if news := {name: new for name, new in changes.items() if new != getattr(before, name)}:
            old = questions.get(question.identity)
            entry = {**(old if isinstance(old, dict) else {}), **news}
            self._change(questions={**questions, question.identity: entry})

    def note_answer(self, question: Question, feedback: Feedback, **more: Any) -> None:
        before = self.of(question)
        tried, solved = before.tried or feedback.is_try, before.solved or feedback.correct
        self.note(question, tried=tried, solved=solved, **more)

    def note_solution(self, question: Question, **more: Any) -> None:
        before = self.of(question)
        self.note(question, saw_solution=before.saw_solution or not before.solved, **more)

    def note_shown(self, question: Question) -> None:
        self.shown[question.identity] = question
        self._announce()

    def note_withdrawn(self, question: Question) -> None:
        """Its cell was run again, perhaps after an edit that made it another question."""
        if self.shown.get(question.identity) is question:
            del self.shown[question.identity]

    def place_for(self, kind: str) -> str:
        """Where the running cell's next lab or toss box is kept, or "" outside a cell."""
        cell = running_cell()
        if cell is None:
            return ""
        if cell.run != self._run:
            self._run, self._made_in_run = cell.run, Counter()
        self._made_in_run[kind] += 1
        self.catch_up()
        return f"{self._lasting_name(cell)}/{kind} {self._made_in_run[kind]}"

    def _lasting_name(self, cell: Cell) -> str:
        """A name for the cell that will be the same when the notebook is next opened."""
        notebook = self.keeper.notebook
        if notebook and current_host() is VS_CODE:
            # It sends an address that lasts only while the notebook is open, and not the cell's id.
            ids = [name for name, code in notebook.sources.items() if code == cell.code]
            return ids[0] if len(ids) == 1 and notebook.has_cell_ids else digest(cell.code)
        # In an old notebook format, Jupyter gives the cells new ids each time it opens them.
        has_lasting_id = cell.id and (notebook is None or notebook.has_cell_ids)
        return cell.id if has_lasting_id else digest(cell.code)

    def follow_line(self, place: str, line: str) -> None:
        """Merging or splitting cells moves a line to a cell with a new id. Its work goes too."""
        controls, notebook = self.record.controls, self.keeper.notebook
        if place in controls or not line or not (notebook and notebook.has_cell_ids):
            return
        saved, (cell, _, kind) = notebook.sources, place.partition("/")
        for old_place, entry in reversed(controls.items()):
            old_cell, _, old_kind = old_place.partition("/")
            is_same_line = isinstance(entry, dict) and entry.get(LINE) == digest(line)
            is_same_kind = old_kind.split()[:1] == kind.split()[:1]
            has_moved = cell not in saved or line not in saved.get(old_cell, "")
            if is_same_line and is_same_kind and has_moved and old_cell != cell:
                self.note_controls(place, entry)
                return

    def note_controls(self, place: str, entry: dict[str, Any]) -> None:
        controls = self.record.controls
        if entry != controls.get(place):
            others = {name: each for name, each in controls.items() if name != place}
            self._change(controls={**others, place: entry})

    @property
    def can_undo(self) -> bool:
        return bool(self.record.undo)

    def start_over(self) -> None:
        self.resets += 1
        if any((work := self.record.work).values()):
            self._change(undo=[*self.record.undo, work], questions={}, controls={})
        else:
            self._announce()

    def undo_start_over(self) -> None:
        """Any present work goes to the back of the queue, so that pressing on reaches it again."""
        if (record := self.record).undo:
            self.resets += 1
            present = [record.work] if any(record.work.values()) else []
            self._change(undo=present + record.undo[:-1], **record.earlier_work)

    def _change(self, **parts: Any) -> None:
        self.keeper.change(**parts)
        self._announce()

    def _announce(self) -> None:
        for listener in list(self.listeners):
            listener()


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def current_progress() -> Progress:
    """The running notebook's progress, which its shell holds."""
    shell = get_ipython()
    if shell is None:
        return progress_of_a_script()
    if "lecturekit_progress" not in shell.meta:
        cell = running_cell()
        keeper = Keeper(notebook_path) if cell and cell.id else Keeper()
        shell.meta["lecturekit_progress"] = Progress(keeper)
    return shell.meta["lecturekit_progress"]


@cache
def progress_of_a_script() -> Progress:
    return Progress(Keeper())


def asked(question: Question) -> Asked:
    return Asked(question.identity, question.filled(question.title), question.prediction)
