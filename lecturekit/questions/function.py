"""A question whose answer is a function that the student writes."""

import copy
import inspect
import reprlib
import textwrap
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lecturekit.questions.feedback import Feedback
from lecturekit.questions.question import Question

_brief = reprlib.Repr()
_brief.maxother = _brief.maxstring = 120
_brief.maxlist = _brief.maxtuple = _brief.maxdict = 8


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class FunctionQuestion(Question):
    """The student's function must agree with `right` on each tuple of arguments in `cases`.

    Each key of `wrong` ends the sentence "That is what you get if ...". The source of
    `right` is the worked solution.

    Examples
    --------
    >>> question = FunctionQuestion(
    ...     "odds", "Turn a probability into odds.", right=lambda p: p / (1 - p), cases=[(0.2,)]
    ... )
    >>> print(question.check(lambda p: 1 - p))
    Not yet. For p=0.2 your function gives 0.8, and it should give 0.25.
    """

    right: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]
    wrong: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.cases or not all(isinstance(case, tuple) for case in self.cases):
            raise ValueError(f"cases must be a list of tuples of arguments, not {self.cases!r}.")
        for case in self.cases:
            self.right(*copy.deepcopy(case))

    @property
    def answer(self) -> Callable[..., Any]:
        return self.right

    def answer_text(self) -> str:
        return textwrap.dedent(inspect.getsource(self.right)).strip()

    def solution_text(self) -> str:
        return f"{self.filled(self.worked)}\n\n{self.answer_text()}".strip()

    def _judge(self, answer: Any) -> Feedback:
        if not callable(answer):
            return Feedback("unclear", "Pass the function itself: its name, with no brackets.")
        results = self._results(answer)
        if all(result is None or result is ... for result in results):
            return Feedback("not attempted", "Not attempted yet: the function returns nothing.")
        for case, result, expected in zip(
            self.cases, results, self._results(self.right), strict=True
        ):
            if not _agree(result, expected):
                return Feedback("wrong", self._report(case, result, expected) + self._why(results))
        return Feedback("right", f"Right on all {len(self.cases)} cases.")

    def _results(self, function: Callable[..., Any]) -> list[Any]:
        results: list[Any] = []
        with warnings.catch_warnings(action="ignore"):
            for case in self.cases:
                try:
                    results.append(function(*copy.deepcopy(case)))
                except (Exception, SystemExit) as error:
                    results.append(error)
        return results

    def _report(self, case: tuple[Any, ...], result: Any, expected: Any) -> str:
        names = inspect.signature(self.right).parameters
        given = ", ".join(f"{n}={_shown(value)}" for n, value in zip(names, case, strict=False))
        outcome = (
            f"raises {type(result).__name__} ({str(result)[:200]})"
            if isinstance(result, BaseException)
            else f"gives {_shown(result)}"
        )
        return (
            f"Not yet. For {given} your function {outcome}, and it should give {_shown(expected)}."
        )

    def _why(self, results: list[Any]) -> str:
        for reply, method in self.wrong.items():
            if all(map(_agree, results, self._results(method))):
                return f"\nThat is what you get if {self.filled(reply)}"
        return ""


def _agree(result: Any, expected: Any) -> bool:
    if isinstance(result, BaseException) or isinstance(expected, BaseException):
        return isinstance(result, BaseException) and isinstance(expected, BaseException)
    if isinstance(expected, Mapping):
        return (
            isinstance(result, Mapping)
            and result.keys() == expected.keys()
            and all(_agree(result[key], value) for key, value in expected.items())
        )
    try:
        got, wanted = np.asarray(result), np.asarray(expected)
        if got.shape != wanted.shape or result is None or expected is None:
            return result is expected
        if wanted.dtype.kind not in "fiu" or got.dtype.kind in "USc":
            return bool(np.all(got == wanted))
        # Relative, or 1e-31 would equal 0. Only an exact 0 needs some room for rounding.
        room = np.where(wanted == 0, 1e-12, 0)
        return bool(np.isclose(got.astype(float), wanted, 1e-6, room, equal_nan=True).all())
    except (TypeError, ValueError, OverflowError):
        return False


def _shown(value: Any) -> str:
    return _brief.repr(_tidied(value))


def _tidied(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return _tidied(value.tolist())
    if isinstance(value, dict):
        return {key: _tidied(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [_tidied(item) for item in value[:9]]
        return items if isinstance(value, list) else tuple(items)
    return float(f"{value:.7g}") if isinstance(value, float) else value
