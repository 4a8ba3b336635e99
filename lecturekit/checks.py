"""Argument checks, and the error for a question that has no single answer."""

import math
from decimal import Decimal
from numbers import Real
from reprlib import repr as brief
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.float64]


class NoEstimate(ValueError):
    """The mathematics has no single answer here. The message says why."""


def real(name: str, value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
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
    return float(probabilities(name, real(name, value)))


def finite(name: str, values: ArrayLike) -> Floats:
    """Return the values as a new array of floats, with none missing or infinite."""
    try:
        array: Floats = np.ma.filled(np.ma.array(values, dtype=float, copy=True), np.nan)
    except (TypeError, ValueError) as error:
        raise TypeError(f"{name} must hold only numbers, not {brief(values)}.") from error
    bad = np.flatnonzero(~np.isfinite(array))
    if bad.size:
        where = f" (at position {bad[0]})" if array.ndim else ""
        raise ValueError(f"{name} must be finite, not {array.flat[bad[0]]}{where}.")
    return array


def probabilities(name: str, values: ArrayLike) -> Floats:
    array = finite(name, values)
    outside = array[(array < 0) | (array > 1)]
    if outside.size:
        raise ValueError(f"{name} must lie between 0 and 1, not {outside[0]}.")
    return array


def column(name: str, values: ArrayLike) -> Floats:
    array = finite(name, values)
    if array.ndim == 2 and array.shape[1] == 1:
        return array[:, 0]
    if array.ndim != 1:
        raise ValueError(f"{name} must be one column of numbers, not of shape {array.shape}.")
    return array


def same_length(x: Floats, y: Floats) -> None:
    if len(x) != len(y):
        raise ValueError(f"x and y must be equally long, not {len(x)} and {len(y)}.")


def paired(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    xs, ys = column("x", x), column("y", y)
    same_length(xs, ys)
    return xs, ys


def unwrapped(values: ArrayLike) -> Any:
    """Return a plain float for a single value, so that it prints plainly."""
    array = np.asarray(values)
    return array if array.ndim else float(array)


def frozen(array: Floats) -> Floats:
    array.flags.writeable = False
    return array
