"""Checks of single numbers, and the error for a question that has no single answer."""

import math
from decimal import Decimal
from numbers import Real
from reprlib import repr as brief
from typing import Any

import numpy as np


class NoEstimate(ValueError):
    """The mathematics has no single answer here. The message says why."""


def real(name: str, value: Any) -> float:
    if isinstance(value, bool | np.timedelta64) or not isinstance(value, Real | Decimal):
        raise TypeError(f"{name} must be a number, not {brief(value)}.")
    return float(value)


def count(name: str, value: Any, least: int = 0, most: int = 10**15) -> int:
    if not (real(name, value).is_integer() and least <= value <= most):
        raise ValueError(f"{name} must be a whole number from {least} to {most:,}, not {value}.")
    return int(value)


def positive(name: str, value: Any) -> float:
    if not 0 < real(name, value) < math.inf:
        raise ValueError(f"{name} must be a finite number above 0, not {value}.")
    return float(value)


def probability(name: str, value: Any) -> float:
    if not 0 <= real(name, value) <= 1:
        raise ValueError(f"{name} must lie between 0 and 1, not {value}.")
    return float(value)
