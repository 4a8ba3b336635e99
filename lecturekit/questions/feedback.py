"""What the checker says."""

from dataclasses import dataclass
from html import escape
from typing import Any, Literal, Self

from lecturekit.text.markup import block, typeset

Verdict = Literal["right", "wrong", "too rough", "unclear", "not attempted"]

# Handouts and the site leave out the outputs that carry this.
SCREEN_ONLY = {"lecturekit": {"screen_only": True}}


class Note(str):
    """An author's wording, and any code after it, that shows in a notebook without quotes."""

    html: str

    def __new__(cls, wording: str, code: str = "") -> Self:
        note = super().__new__(cls, f"{wording}\n\n{code}".strip())
        note.html = typeset(wording) + (f"<pre>{escape(code)}</pre>" if code else "")
        return note

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {"text/plain": str(self), "text/html": _as_block(self.html)}, SCREEN_ONLY


@dataclass(frozen=True)
class Feedback:
    """The reply to one answer. "too rough" asks for more digits; "unclear" could not be read.

    `report` may quote the learner, and stays text. `wording` is the author's, and is typeset.
    """

    verdict: Verdict
    report: str = ""
    wording: str = ""

    @property
    def message(self) -> str:
        return self.report + self.wording

    @property
    def html(self) -> str:
        return escape(self.report) + typeset(self.wording)

    @property
    def correct(self) -> bool:
        return self.verdict == "right"

    @property
    def is_try(self) -> bool:
        return self.verdict in ("right", "wrong", "too rough")

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        return self.message

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {"text/plain": self.message, "text/html": _as_block(self.html)}, SCREEN_ONLY


def _as_block(html: str) -> str:
    return f'<div style="white-space:pre-wrap">{block(html, "reply")}</div>'
