"""The tally on the page."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets

from lecturekit.progress.record import current_progress
from lecturekit.progress.summary import summary
from lecturekit.questions.feedback import SCREEN_ONLY
from lecturekit.questions.question import Question
from lecturekit.text.markup import block, typeset
from lecturekit.widgets import page


class Tally:
    """What is solved and what is left. In a notebook it keeps itself up to date."""

    def __init__(self, expected: Sequence[Question]) -> None:
        self._expected, self._progress = expected, current_progress()

    def __repr__(self) -> str:
        return summary(self._progress, self._expected)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        text = widgets.HTML()
        card = page.styled(widgets.VBox([page.stylesheet(), text]), "question")

        def update() -> None:
            text.value = block(typeset(repr(self)), "tally")

        def close() -> None:
            self._progress.listeners.remove(update)
            page.close_tree(card)

        update()
        self._progress.listeners.append(update)
        page.close_on_rerun(close)
        html = "<p>" + typeset(repr(self)).replace("\n", "<br>") + "</p>"
        data = {**page.view(card), "text/plain": repr(self), "text/html": html}
        return data, SCREEN_ONLY
