"""Other numbers for a question, picked by a student's id.

Homework that has been handed in is marked on these picks, so they must never change. That is
why they come from a hash: no library promises to keep its random numbers.
"""

import hashlib
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from numbers import Integral
from typing import Any

import numpy as np

_MOST_CHARACTERS = 200
_TRIES = 2000


def tidy_id(student: Any) -> str:
    """An id without its letter case, or any space or invisible mark.

    >>> tidy_id(" S 1234\u200b"), tidy_id(1234)
    ('s1234', '1234')
    """
    if isinstance(student, bool) or not isinstance(student, str | Integral):
        raise TypeError(f"An id must be text, such as 's1234', not {student!r}.")
    folded = unicodedata.normalize("NFKC", str(student)).casefold()
    tidy = "".join(each for each in folded if unicodedata.category(each)[0] not in "CZ")
    if not 0 < len(tidy) <= _MOST_CHARACTERS:
        raise ValueError(f"An id must have from 1 to {_MOST_CHARACTERS} characters.")
    return tidy


def candidates(
    student: Any, question: str, ranges: Mapping[str, Sequence[Any]]
) -> Iterator[dict[str, Any]]:
    key = f"{tidy_id(student)}\n{question}"
    for attempt in range(_TRIES):
        numbers = {}
        for name, values in ranges.items():
            digest = hashlib.sha256(f"{key}\n{name}\n{attempt}".encode()).digest()
            value = values[int.from_bytes(digest) % len(values)]
            value = value.tolist() if isinstance(value, np.generic | np.ndarray) else value
            # np.arange would give 0.30000000000000004.
            numbers[name] = float(f"{value:.12g}") if isinstance(value, float) else value
        yield numbers


def evenly(low: float, high: float, step: float) -> list[float]:
    """From low to high, both included.

    >>> evenly(0.1, 0.4, 0.1)
    [0.1, 0.2, 0.3, 0.4]
    """
    return np.linspace(low, high, round((high - low) / step) + 1).round(10).tolist()


def lists(*entries: Sequence[Any], where: Callable[..., bool] = lambda *_: True) -> list[list[Any]]:
    """Every list that takes one value from each of the entries.

    >>> lists([1, 2], [1, 2], where=lambda a, b: a != b)
    [[1, 2], [2, 1]]
    """
    return [list(each) for each in product(*entries) if where(*each)]
