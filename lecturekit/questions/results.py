"""Compare what two functions return, and show it briefly."""

import math
import re
import reprlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from lecturekit import checks
from lecturekit.questions.noise import is_noise

_DOMAIN_ERROR = re.compile("math domain error|expected a (positive|nonnegative) input")
_brief = reprlib.Repr()
_brief.maxother = _brief.maxstring = 120
_brief.maxlist = _brief.maxtuple = _brief.maxdict = 8


def plain(value: Any) -> Any:
    """The value in lists, dicts and Python's own numbers, whatever held it before."""
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist())
    if checks.is_pandas(value):
        is_labelled = value.ndim == 2 or list(value.index) != [*range(len(value))]
        return plain(value.to_dict() if is_labelled else value.to_numpy())
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return list(map(plain, value))
    if is_dataclass(value) and not isinstance(value, type):
        # Such as a fit, which has no == of its own, or a Beta, whose == allows no rounding.
        names = [each.name for each in fields(value) if not each.name.startswith("_")]
        names += ["coefficients"] if hasattr(value, "coefficients") else []
        return {type(value).__name__: {name: plain(getattr(value, name)) for name in names}}
    return value


def without_noise(value: Any, again: Any) -> Any:
    """A plain result with 0 for each number that `again`, a nudged one, shows to be noise."""
    if isinstance(value, dict) and isinstance(again, dict):
        return {key: without_noise(item, again.get(key)) for key, item in value.items()}
    if isinstance(value, list) and isinstance(again, list) and len(value) == len(again):
        return list(map(without_noise, value, again))
    return 0.0 if is_noise(value, again) else value


def is_breakdown(result: Any) -> bool:
    """Whether arithmetic has failed: NumPy then gives inf or nan, where `math` raises an error."""
    if isinstance(result, float):
        return not math.isfinite(result)
    is_domain_error = isinstance(result, ValueError) and _DOMAIN_ERROR.search(str(result))
    return isinstance(result, ArithmeticError) or bool(is_domain_error)


def agree(result: Any, expected: Any) -> bool:
    """Whether two plain results are the same, with numbers equal to six digits."""
    if isinstance(expected, BaseException):
        return isinstance(result, BaseException)
    if isinstance(expected, dict):
        same_keys = isinstance(result, dict) and result.keys() == expected.keys()
        return same_keys and all(agree(result[key], item) for key, item in expected.items())
    if isinstance(expected, list):
        same_length = isinstance(result, list) and len(result) == len(expected)
        return same_length and all(map(agree, result, expected))
    try:
        if isinstance(expected, Real | Decimal) and isinstance(result, Real | Decimal):
            return _close(result, expected)
        return bool(result == expected)
    except (TypeError, ValueError, OverflowError):
        return False


def _close(result: Any, expected: Any) -> bool:
    if isinstance(result, int) and isinstance(expected, int):
        return result == expected
    if math.isnan(expected):
        return math.isnan(result)
    # Relative, or 1e-31 would equal 0. Only an exact 0 needs some room for rounding.
    return math.isclose(result, expected, rel_tol=1e-6, abs_tol=0 if expected else 1e-12)


def briefly(value: Any) -> str:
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
