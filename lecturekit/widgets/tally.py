"""The tally on the page. `static/tally.js` shows it."""

from collections.abc import Sequence
from typing import Any

import traitlets
from anywidget import AnyWidget

from lecturekit.progress.record import current_progress
from lecturekit.progress.summary import summary
from lecturekit.questions.feedback import SCREEN_ONLY
from lecturekit.questions.question import Question
from lecturekit.text.markup import NOT_MATHS, typeset
from lecturekit.widgets import page


class TallyCard(AnyWidget):
    _esm = page.module("tally.js")
    _css = page.styles("card.css")

    shown: Any = traitlets.Dict().tag(sync=True)


class Tally:
    """What is solved and what is left. In a notebook it keeps itself up to date."""

    def __init__(self, expected: Sequence[Question]) -> None:
        self._expected, self._progress = expected, current_progress()

    def __repr__(self) -> str:
        return str(summary(self._progress, self._expected))

    def _shown(self) -> dict[str, Any]:
        score, done, left = summary(self._progress, self._expected)
        return {"score": score, "done": [*map(typeset, done)], "left": [*map(typeset, left)]}

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        card = TallyCard(shown=self._shown())

        def update() -> None:
            card.shown = self._shown()

        def close() -> None:
            self._progress.listeners.remove(update)
            page.close_tree(card)

        self._progress.listeners.append(update)
        page.close_on_rerun(close)
        lines = "<br>".join(map(typeset, repr(self).splitlines()))
        html = f'<p class="{NOT_MATHS}">{lines}</p>'
        return {**page.view(card), "text/plain": repr(self), "text/html": html}, SCREEN_ONLY
