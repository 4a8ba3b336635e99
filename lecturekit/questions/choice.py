"""A question with options, each of which has its own explanation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from lecturekit.questions.feedback import Feedback
from lecturekit.questions.question import Question


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class ChoiceQuestion(Question):
    """`options` maps each option to its explanation, and `right` names one of them.

    Where the answer follows from the numbers, `right` is a function of them.

    Examples
    --------
    >>> question = ChoiceQuestion(
    ...     "due", "A fair coin gave 5 heads. Is a tail due?", right="No",
    ...     options={"Yes": "The coin has no memory.", "No": "The tosses are independent."},
    ... )
    >>> print(question.check("b"))
    Right. The tosses are independent.
    """

    options: Mapping[str, str]
    right: str | Callable[..., str]

    def __post_init__(self) -> None:
        if self._right_option() not in self.options:
            raise ValueError(f"right must be one of {list(self.options)}, not {self.right!r}.")

    def _right_option(self) -> str:
        return self.right if isinstance(self.right, str) else self.apply(self.right)

    @property
    def choices(self) -> dict[str, str]:
        return dict(zip(ascii_uppercase, map(self.filled, self.options), strict=False))

    @property
    def answer(self) -> str:
        return ascii_uppercase[list(self.options).index(self._right_option())]

    def answer_text(self) -> str:
        return f"{self.answer} ({self.choices[self.answer]})"

    def solution_text(self) -> str:
        explanation = self.filled(self.worked or self.options[self._right_option()])
        return f"{self.answer}: {self.choices[self.answer]}. {explanation}"

    def read_guess(self, text: str) -> str:
        for letter, option in self.choices.items():
            if _bare(text) == _bare(option):
                return letter
        if _bare(text).upper() in self.choices:
            return _bare(text).upper()
        raise ValueError(f"Choose one of {', '.join(self.choices)}.")

    def _judge(self, answer: Any) -> Feedback:
        try:
            letter = self.read_guess(str(answer))
        except ValueError as problem:
            return Feedback("unclear", str(problem))
        return self._reply_to(letter)

    def _reply_to(self, letter: str) -> Feedback:
        explanation = self.filled(list(self.options.values())[ascii_uppercase.index(letter)])
        if letter == self.answer:
            return Feedback("right", f"Right. {explanation}")
        return Feedback("wrong", f"Not that one. {explanation}")


def _bare(text: str) -> str:
    return " ".join(text.replace("−", "-").lower().split()).strip("(). '\"")
