"""Tell a true 0 that computes as 1e-17 from an answer that really is tiny."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

import numpy as np

SMALL = 1e-9
_NUDGE = 1e-11


def recomputed(method: Callable[[Any], Any], inputs: Any) -> Any:
    """What a method gives when its inputs move in their eleventh digit, or None.

    A tiny answer then hardly changes, while the remains of a cancellation change entirely.
    """
    for kinds in ("fiu", "f"):  # a count may have to stay whole
        with suppress(Exception):
            return method(_nudged(inputs, kinds, count(2)))
    return None


def is_noise(value: Any, again: Any) -> bool:
    if not isinstance(value, float) or not isinstance(again, int | float):
        return False
    return abs(value) < SMALL and abs(again - value) > 0.01 * abs(value)


def looks_like_noise(value: float) -> bool:
    """For a method with no inputs to move: a few units in the last place of an everyday number.

    >>> looks_like_noise(0.1 + 0.2 - 0.3), looks_like_noise(6.0**-21), looks_like_noise(0.5**100)
    (True, False, False)
    """
    return 1e-18 < abs(value) < 1e-12 and (math.frexp(value)[0] * 2**8).is_integer()


def _nudged(value: Any, kinds: str, places: "count[int]") -> Any:
    if isinstance(value, Mapping):
        return {key: _nudged(item, kinds, places) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_nudged(item, kinds, places) for item in value)
    if not isinstance(value, int | float | np.ndarray | np.number):
        return value
    array = np.asarray(value)
    if array.dtype.kind not in kinds:
        return value
    # Each number moves by its own share, or a ratio of two would stay as it was.
    shares = np.sqrt([next(places) for _ in array.flat]).reshape(array.shape)
    return array * (1 - _NUDGE * shares)


def rounded_up(value: float) -> int:
    """The least whole number that reaches the value, where 58.000000000001 is 58."""
    return math.ceil(round(value, 8))
