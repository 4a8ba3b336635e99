"""The record of one notebook's work, as docs/keeping.md describes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

VERSION = 1


class TooNew(Exception):
    """A record that a later release wrote. It must be left as it is."""


@dataclass(frozen=True)
class Answers:
    """One learner's history with one question."""

    answer: str = ""
    verdict: str = ""
    reply: str = ""
    first_guess: str = ""
    tried: bool = False
    solved: bool = False
    hints: int = 0
    saw_solution: bool = False
    solution_open: bool = False
    votes: list[str] = field(default_factory=list)
    practice: int = 0  # the round of other numbers that is on show, or 0 for the question's own
    rounds: int = 0


@dataclass(frozen=True)
class Record:
    """`id` is empty until this copy of the notebook has work of its own.

    `undo` lists the work that each Start over put away, and `origin` says what the notebook was
    like when the id was given. Those two stay on this machine.
    """

    id: str = ""
    revision: int = 0
    questions: dict[str, Any] = field(default_factory=dict)
    controls: dict[str, Any] = field(default_factory=dict)
    undo: list[Any] = field(default_factory=list)
    origin: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_json(cls, data: Any) -> Self:
        """Raises ValueError if this is no record. A part of the wrong type is passed over."""
        version = data.get("version") if isinstance(data, dict) else None
        if type(version) is int and version > VERSION:
            raise TooNew
        if version != VERSION:
            raise ValueError("it has no version")
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()  # or no notebook holds it
        return cls(**well_typed(cls(), data))

    def for_notebook(self) -> dict[str, Any]:
        return {"version": VERSION, "id": self.id, "revision": self.revision, **self.work}

    def for_file(self) -> dict[str, Any]:
        return {**self.for_notebook(), "undo": self.undo, "origin": self.origin}

    @property
    def work(self) -> dict[str, Any]:
        return {"questions": self.questions, "controls": self.controls}

    @property
    def earlier_work(self) -> dict[str, Any]:
        """What was put away last."""
        return Record(**well_typed(Record(), self.undo[-1] if self.undo else {})).work

    def answers(self, identity: str) -> Answers:
        return Answers(**well_typed(Answers(), self.questions.get(identity)))


def well_typed(defaults: Any, data: Any) -> dict[str, Any]:
    """The entries of `data` that have the name and the type of a dataclass's field."""
    given = data if isinstance(data, Mapping) else {}
    kinds = {each.name: type(getattr(defaults, each.name)) for each in fields(defaults)}
    return {name: given[name] for name, kind in kinds.items() if _is(given.get(name), kind)}


def _is(value: Any, kind: type) -> bool:
    return isinstance(value, kind) and isinstance(value, bool) == (kind is bool)
