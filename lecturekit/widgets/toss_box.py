"""The control that takes a room's coin tosses."""

from collections import deque
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as widgets
from traitlets import Instance

from lecturekit.estimators.tosses import Tosses
from lecturekit.text.markup import paragraph
from lecturekit.text.numbers import read_count
from lecturekit.text.tosses import read_tosses
from lecturekit.widgets import page

_REPLACEMENTS_KEPT = 20
_RECENT = 12


class TossBox(widgets.VBox, widgets.ValueWidget):
    """Heads, Tails and Undo buttons, two count boxes, and a place to paste.

    Hand one box to several labs and they all follow it. `value` is its `Tosses`.

    >>> TossBox("HTT").value
    Tosses(heads=1, tails=2, sequence='HTT')
    """

    value = Instance(Tosses, args=())

    def __init__(self, tosses: Tosses | str = "") -> None:
        # Undo drops the last toss, unless that would go back past a replacement of the data.
        self._replacements: deque[tuple[Tosses, Tosses]] = deque(maxlen=_REPLACEMENTS_KEPT)
        self.counts = {
            side: widgets.Text(description=side.capitalize(), continuous_update=False)
            for side in ("heads", "tails")
        }
        self.paste = widgets.Textarea(description="Paste", rows=1, continuous_update=False)
        self.note = widgets.HTML()
        buttons = page.row(
            page.button("Heads", partial(self._add, "H")),
            page.button("Tails", partial(self._add, "T")),
            page.button("Undo", self._undo),
            page.button("Clear", lambda: self._replace(Tosses())),
        )
        use = page.button("Use", self._use_pasted)
        rows = [buttons, page.row(*self.counts.values()), page.row(self.paste, use), self.note]
        start = tosses if isinstance(tosses, Tosses) else Tosses.parse(tosses)
        super().__init__([page.stylesheet(), *rows], value=start)
        page.styled(self, "tosses")
        self._show()
        self.observe(self._show, "value")
        for side, box in self.counts.items():
            box.observe(partial(self._counted, side), "value")

    def _show(self, _: Any = None, source: str = "") -> None:
        tosses = self.value
        for side, box in self.counts.items():
            box.value = str(getattr(tosses, side))
        recent = tosses.sequence[-_RECENT:]
        if len(recent) < len(tosses):
            recent = f"…{recent}"
        without_order = "Order not known." if tosses else "No tosses yet."
        text = recent if tosses.sequence else without_order
        self.note.value = paragraph(f"{text} {source}".strip(), "note")

    def _add(self, side: str) -> None:
        self.value = self.value.add(side)

    def _undo(self) -> None:
        if self._replacements and self._replacements[-1][1] == self.value:
            self.value = self._replacements.pop()[0]
        else:
            self.value = replace(self.value, sequence=self.value.sequence[:-1])

    def _counted(self, side: str, change: Any) -> None:
        totals = {name: getattr(self.value, name) for name in self.counts}
        if change.new == str(totals[side]):
            return
        try:
            totals[side] = read_count(change.new)
            self._replace(Tosses.from_counts(**totals))
        except ValueError as problem:
            self._refuse(problem)

    def _use_pasted(self) -> None:
        if not self.paste.value.strip():
            return
        try:
            sequence, source = read_tosses(self.paste.value)
        except ValueError as problem:
            self._refuse(problem)
        else:
            self._replace(Tosses(sequence), source)
            self.paste.value = ""

    def _replace(self, new: Tosses, source: str = "") -> None:
        if new != self.value:
            self._replacements.append((self.value, new))
        self.value = new
        self._show(source=source)

    def _refuse(self, problem: ValueError) -> None:
        self.note.value = paragraph(str(problem), "note lk-problem", "alert")


def toss_control(tosses: TossBox | Tosses | str) -> TossBox | Tosses:
    """What a coin lab puts in its controls: a shared box, or data for a box of its own."""
    if isinstance(tosses, TossBox | Tosses):
        return tosses
    return Tosses.parse(tosses)
