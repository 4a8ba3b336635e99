"""Run a learner's function, and work out why it gave nothing back."""

import copy
import dis
import inspect
import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from difflib import get_close_matches
from typing import Any, NamedTuple

from lecturekit.questions.results import agree, plain

_DOES_NOTHING = {"RESUME", "NOP", "POP_TOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


class Attempt(NamedTuple):
    """One call: what it returned or raised, what it printed, and whether it changed its input."""

    result: Any
    printed: str
    changed_input: bool


def attempt(function: Callable[..., Any], case: tuple[Any, ...]) -> Attempt:
    arguments = copy.deepcopy(case)
    with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()) as output:
        try:
            result = function(*arguments)
        except (Exception, SystemExit) as error:
            result = error
    # An object with no == of its own differs even from an untouched copy.
    comparable = agree(plain(copy.deepcopy(case)), plain(case))
    return Attempt(
        result, output.getvalue(), comparable and not agree(plain(arguments), plain(case))
    )


def is_stub(function: Callable[..., Any]) -> bool:
    """Whether the body is still `...` or `pass`."""
    if not inspect.isfunction(function):
        return False
    return all(step.opname in _DOES_NOTHING for step in dis.get_instructions(function))


def written_under_another_name(stub: Any) -> str:
    """The name of a function defined after the stub that seems meant to replace it, or ""."""
    names = list(stub.__globals__)
    later = names[names.index(stub.__name__) + 1 :] if stub.__name__ in names else []
    for name in reversed(later):
        other = stub.__globals__[name]
        if name[0] != "_" and inspect.isfunction(other) and other.__globals__ is stub.__globals__:
            alike = inspect.signature(other) == inspect.signature(stub)
            if not is_stub(other) and (alike or get_close_matches(name, [stub.__name__], 1, 0.75)):
                return name
    return ""
