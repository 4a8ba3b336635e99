"""What the checker says."""

from dataclasses import dataclass
from typing import Any, Literal

from lecturekit.text.markup import paragraph

Verdict = Literal["right", "wrong", "too rough", "unclear", "not attempted"]

# A handout leaves out the outputs that carry this.
SCREEN_ONLY = {"lecturekit": {"screen_only": True}}


class Note(str):
    """Text that shows in a notebook as it is, without quotes."""

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/plain": str(self), "text/html": _as_block(self)}


@dataclass(frozen=True)
class Feedback:
    """The reply to one answer. "too rough" asks for more digits; "unclear" could not be read."""

    verdict: Verdict
    message: str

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
        return {"text/plain": self.message, "text/html": _as_block(self.message)}, SCREEN_ONLY


def _as_block(text: str) -> str:
    return f'<div style="white-space:pre-wrap">{paragraph(text, "reply")}</div>'
