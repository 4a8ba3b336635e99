"""A question whose answer is a function that the student writes."""

import copy
import inspect
import io
import textwrap
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from lecturekit.questions.attempts import Attempt, attempt, is_stub, written_under_another_name
from lecturekit.questions.feedback import Feedback, Note
from lecturekit.questions.noise import recomputed
from lecturekit.questions.question import Question
from lecturekit.questions.results import agree, briefly, is_breakdown, plain, without_noise

_BREAKDOWN = (
    "\nLook for a log of 0, a division by 0, or a number too large to hold. A product of many "
    "probabilities underflows to 0, so add their logs instead."
)
_UNFIT_MODEL = (
    "This question cannot judge any answer, because two calls of its own model do not agree. Its "
    "author should give any randomness a seed, and return numbers, lists, dicts or a fit."
)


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
        super().__post_init__()
        if not self.cases or not all(isinstance(case, tuple) for case in self.cases):
            raise ValueError(f"cases must be a list of tuples of arguments, not {self.cases!r}.")
        for model in self._model:
            if isinstance(model.result, BaseException):
                raise model.result

    @property
    def answer(self) -> Callable[..., Any]:
        return self.right

    def answer_text(self) -> str:
        try:
            return textwrap.dedent(inspect.getsource(self.right)).strip()
        except (OSError, TypeError):  # it was not written in a file or a cell
            pairs = zip(self.cases, self._model, strict=True)
            return "\n".join(f"{self._given(case)}: {briefly(m.result)}" for case, m in pairs)

    def solution_text(self) -> Note:
        return Note(self.filled(self.worked), self.answer_text())

    @cached_property
    def _model(self) -> list[Attempt]:
        return [attempt(self.right, case) for case in self.cases]

    @cached_property
    def _expected(self) -> list[Any]:
        def nudged(case: tuple[Any, ...]) -> Any:
            with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
                return recomputed(lambda moved: plain(self.right(*moved)), copy.deepcopy(case))

        pairs = zip(self._model, self.cases, strict=True)
        return [without_noise(plain(model.result), nudged(case)) for model, case in pairs]

    def _judge(self, answer: Any) -> Feedback:
        if not callable(answer):
            return Feedback("unclear", "Pass the function itself: its name, with no brackets.")
        attempts = [attempt(answer, case) for case in self.cases]
        printed = "".join(each.printed for each in attempts)
        print(printed, end="")  # the learner may be debugging
        if all(each.result is None or each.result is ... for each in attempts):
            return _gave_nothing(answer, attempts)
        for case, tried, model, expected in zip(
            self.cases, attempts, self._model, self._expected, strict=True
        ):
            start = f"Not yet. For {self._given(case)} your function"
            if not agree(plain(tried.result), expected):
                if not agree(plain(attempt(self.right, case).result), expected):
                    return Feedback("unclear", _UNFIT_MODEL)
                wanted = model.result if agree(plain(model.result), expected) else expected
                report = f"{start} {_outcome(tried.result)}, and it should give {briefly(wanted)}."
                return Feedback("wrong", report, self._why(attempts, tried))
            if tried.changed_input and not model.changed_input:
                problem = "changes what it was given, which its caller may still need"
                return Feedback("wrong", f"{start} gives the right values, but {problem}.")
        return Feedback("right", f"Right on all {len(self.cases)} cases.")

    def _given(self, case: tuple[Any, ...]) -> str:
        names = inspect.signature(self.right).parameters
        return ", ".join(f"{n}={briefly(value)}" for n, value in zip(names, case, strict=False))

    def _why(self, attempts: list[Attempt], failed: Attempt) -> str:
        results = [plain(each.result) for each in attempts]
        if all(isinstance(result, BaseException) for result in results):
            return ""
        for reply, method in self.wrong.items():
            mistaken = [plain(attempt(method, case).result) for case in self.cases]
            pairs = zip(results, mistaken, strict=True)
            if all(agree(a, b) or (is_breakdown(a) and is_breakdown(b)) for a, b in pairs):
                return f"\nThat is what you get if {self.filled(reply)}"
        return _BREAKDOWN if is_breakdown(plain(failed.result)) else ""


def _outcome(result: Any) -> str:
    if isinstance(result, BaseException):
        return f"raises {type(result).__name__} ({str(result)[:200]})"
    return f"gives {briefly(result)}"


def _gave_nothing(function: Callable[..., Any], attempts: list[Attempt]) -> Feedback:
    if any(each.printed for each in attempts):
        problem = "prints its result, but returns nothing. Use return in place of print."
        return Feedback("wrong", f"Not yet. Your function {problem}")
    if not is_stub(function):
        if any(each.result is ... for each in attempts):
            return Feedback("not attempted", "Not finished yet: the function still returns ...")
        return Feedback("wrong", "Not yet. Your function runs, but it never reaches a return.")
    if other := written_under_another_name(function):
        return Feedback(
            "unclear",
            f"{function.__name__} is still empty, but you have written {other}. "
            f"If that is your answer, rename it {function.__name__}.",
        )
    return Feedback("not attempted", "Not attempted yet: the function returns nothing.")
