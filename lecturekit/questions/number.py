"""A question whose answer is a number."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Rational, Real
from typing import Any, ClassVar

import numpy as np

from lecturekit.questions.feedback import Feedback
from lecturekit.questions.question import Question
from lecturekit.text.numbers import TypedNumber, read_number
from lecturekit.text.writing import number

_EXACT = 1e-9
_ROUNDED_ON_THE_WAY = 2e-3
_COARSEST = 0.05  # two significant digits are always this good
_MORE_DIGITS = (
    "Please give more digits, or a fraction. These are too few to tell the right method from "
    "a wrong one."
)


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class NumberQuestion(Question):
    """A question with a right method, and wrong methods that each have a reply.

    A method is a function of any of the question's numbers. Each key of `wrong` ends the
    sentence "That is what you get if ...". `probability` says that the answer is one.

    Examples
    --------
    >>> question = NumberQuestion(
    ...     "sixes", "What is the chance of {n} sixes in a row?", numbers={"n": 2},
    ...     right=lambda n: 6**-n, wrong={"you add the chances.": lambda n: n / 6},
    ... )
    >>> question.check("1/36").correct
    True
    >>> print(question.check("0,33"))
    Not yet. That is what you get if you add the chances.
    """

    right: Callable[..., Any]
    wrong: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    probability: bool = False

    takes_text: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if not math.isfinite(self.answer) or (self.probability and not 0 <= self.answer <= 1):
            raise ValueError(f"right gives {self.answer} on the numbers of {self.name!r}.")

    @property
    def answer(self) -> float:
        return float(self.apply(self.right))

    def answer_text(self) -> str:
        return number(self.answer, 4)

    def wrong_answers(self) -> dict[str, float]:
        """What each wrong method gives, where on these numbers it gives anything wrong."""
        values = {}
        for reply, method in self.wrong.items():
            with suppress(ArithmeticError, ValueError):
                value = float(self.apply(method))
                if not math.isclose(value, self.answer, rel_tol=_EXACT):
                    values[self.filled(reply)] = value
        return values

    def read_guess(self, text: str) -> float:
        return self._read(text).value

    def _read(self, answer: Any) -> TypedNumber:
        if isinstance(answer, np.ndarray) and answer.size == 1:
            answer = answer.item()
        if isinstance(answer, bool) or not isinstance(answer, str | Real | Decimal):
            raise ValueError(f"The answer is one number, not a {type(answer).__name__}.")
        # A float is judged by its digits, as if they had been typed.
        typed = read_number(_as_text(answer))
        if typed.value == 0:  # a claim of "nothing", and no rounding of a small answer
            typed = typed._replace(last_digit=0.0)
        if self.probability and not 0 <= typed.value <= 1:
            if 1 < typed.value <= 100 and not typed.percent:
                raise ValueError(
                    f"A probability is at most 1. Did you mean percent? Then type {typed.value:g}%."
                )
            raise ValueError(f"A probability lies between 0 and 1, and {typed.value:g} does not.")
        return typed

    def _judge(self, answer: Any) -> Feedback:
        try:
            typed = self._read(answer)
        except ValueError as problem:
            # A wrong method may well give a "probability" above 1, and deserves its reply.
            return self._impossible(answer) or Feedback("unclear", str(problem))
        truth, wrong = self.answer, self.wrong_answers()
        error = abs(typed.value - truth)
        if error <= _EXACT * abs(truth):
            return self._praise()
        # By rounding first; failing that, allow for digits cut off or rounded on the way.
        for fits in (_rounds_to, self._is_near):
            replies = _matching(typed, wrong, fits)
            if fits(typed, truth) and not math.isclose(truth, round(truth), rel_tol=_EXACT):
                certain = self.probability and typed.value in (0, 1)
                vague = replies or certain or error > _COARSEST * abs(truth)
                return Feedback("too rough", _MORE_DIGITS) if vague else self._praise()
            if replies:
                return self._diagnosis(replies)
        return self._next_step(error)

    def _is_near(self, typed: TypedNumber, value: float) -> bool:
        room = min(abs(value), abs(1 - value)) if self.probability else abs(value)
        shortfall = abs(value) - abs(typed.value)
        cut_off = typed.value * value > 0 and 0 <= shortfall < typed.last_digit * (1 - _EXACT)
        return cut_off or abs(typed.value - value) <= _ROUNDED_ON_THE_WAY * room

    def _impossible(self, answer: Any) -> Feedback | None:
        with suppress(ValueError):
            typed = read_number(_as_text(answer))
            replies = _matching(typed, self.wrong_answers(), _rounds_to)
            if replies and typed.last_digit < 1:
                return self._diagnosis(replies)
        return None

    def _praise(self) -> Feedback:
        return Feedback("right", f"Right: {self.answer_text()}.")

    def _diagnosis(self, replies: list[str]) -> Feedback:
        others = "".join(f"\nYou also get it if {reply}" for reply in replies[1:2])
        return Feedback("wrong", f"Not yet. That is what you get if {replies[0]}{others}")

    def _next_step(self, error: float) -> Feedback:
        if error <= _COARSEST * abs(self.answer):
            advice = "Close, but not quite. Check each step, and round only at the end."
        elif self.prediction:
            advice = "That is not it, but a guess is all that this needs. Try a hint, or reveal."
        else:
            advice = "Not yet. Write the formula in symbols first, then put the numbers in."
            if self.hints:
                advice += " A hint gives the first step."
        return Feedback("wrong", advice)


def _as_text(answer: Any) -> str:
    if isinstance(answer, Rational) and int(answer.denominator) > 10**50:
        return str(Decimal(int(answer.numerator)) / int(answer.denominator))
    return f"{Decimal(answer):.15g}" if isinstance(answer, int) else str(answer)


def _rounds_to(typed: TypedNumber, value: float) -> bool:
    return abs(typed.value - value) <= typed.last_digit / 2 + _EXACT * abs(value)


def _matching(
    typed: TypedNumber, wrong: dict[str, float], fits: Callable[[TypedNumber, float], bool]
) -> list[str]:
    """The replies of the wrong methods that fit the digits given, nearest first."""
    misses = {reply: abs(typed.value - value) for reply, value in wrong.items()}
    fitting = [reply for reply, value in wrong.items() if fits(typed, value)]
    exact = [reply for reply in fitting if misses[reply] <= _EXACT * abs(typed.value)]
    return exact or sorted(fitting, key=misses.__getitem__)
