"""What the three kinds of question share."""

import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, ClassVar, Self

from lecturekit.questions.feedback import Feedback


@dataclass(frozen=True, repr=False, eq=False)
class Question(ABC):
    """A question's wording, numbers, hints and worked solution.

    In all of its text, `{name}` stands for that entry of `numbers`; in `worked`, `{answer}`
    stands for the answer. A prediction asks for a guess, and then shows the truth beside it.
    """

    name: str
    text: str
    _: KW_ONLY
    numbers: Mapping[str, Any] = field(default_factory=dict)
    hints: Sequence[str] = ()
    worked: str = ""
    prediction: bool = False

    takes_text: ClassVar[bool] = False

    def check(self, answer: Any = None) -> Feedback:
        """Judge an answer."""
        if answer is None or answer is ... or (isinstance(answer, str) and _is_blank(answer)):
            return Feedback("not attempted", "Not attempted yet.")
        return self._judge(answer)

    def with_numbers(self, **numbers: Any) -> Self:
        """The same question on other numbers. Every answer is worked out afresh."""
        if unknown := [name for name in numbers if name not in self.numbers]:
            raise ValueError(f"{self.name} has the numbers {list(self.numbers)}, not {unknown}.")
        changes = ", ".join(f"{name}={value}" for name, value in numbers.items())
        return replace(self, name=f"{self.name} ({changes})", numbers={**self.numbers, **numbers})

    @property
    def heading(self) -> str:
        return f"{'Predict' if self.prediction else 'Exercise'}: {self.name}"

    @property
    def choices(self) -> dict[str, str]:
        """The options by their letters, if there are any."""
        return {}

    @property
    @abstractmethod
    def answer(self) -> Any:
        """What `check` accepts as right."""

    @abstractmethod
    def _judge(self, answer: Any) -> Feedback: ...

    def answer_text(self) -> str:
        return str(self.answer)

    def read_guess(self, text: str) -> Any:
        """One entry of a show of hands, in the form that `answer` has."""
        raise ValueError("This kind of question takes no show of hands.")

    def hint_text(self, index: int) -> str:
        return f"Hint {index + 1} of {len(self.hints)}: {self.filled(self.hints[index])}"

    def solution_text(self) -> str:
        return self.filled(self.worked or "The answer is {answer}.", answer=self.answer_text())

    def filled(self, template: str, **extra: Any) -> str:
        """Put the numbers into some wording. Other braces, as in {H, T}, are left alone."""
        values = {**self.numbers, **extra}

        def written(match: re.Match[str]) -> str:
            if match[1] not in values:
                return match[0]
            value = values[match[1]]
            if isinstance(value, list | tuple):
                return ", ".join(_signed(item) for item in value)
            return format(value, match[2]) if match[2] else _signed(value)

        return re.sub(r"\{(\w+)(?::([^{}]+))?\}", written, template)

    def apply(self, method: Callable[..., Any]) -> Any:
        """Call a method with those of the question's numbers that it names."""
        wanted = inspect.signature(method).parameters
        return method(**{name: self.numbers[name] for name in wanted if name in self.numbers})

    def __repr__(self) -> str:
        options = [f"{letter}. {option}" for letter, option in self.choices.items()]
        return "\n".join([self.heading, self.filled(self.text), *options])


def _is_blank(text: str) -> bool:
    return text.strip() in ("", "...", "…")


def _signed(value: Any) -> str:
    text = str(value)
    return f"−{text[1:]}" if text.startswith("-") and not isinstance(value, str) else text
