"""Turn lists, arrays and pandas into arrays of floats, or say which entry is in the way.

pandas is never imported: its objects are known by their `iloc`.
"""

import datetime
from collections.abc import Hashable, Iterable, Iterator, Mapping, Set, ValuesView
from itertools import pairwise
from reprlib import repr as brief
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.float64]

_TIMES = (datetime.date, datetime.time, datetime.timedelta, np.datetime64, np.timedelta64)
_BLANKS = ("", "None", "<NA>", "NaT", "nan")


def is_pandas(values: Any) -> bool:
    return hasattr(values, "iloc")


def finite(name: str, values: Any) -> Floats:
    """The values as a new array of floats, with none missing or infinite."""
    if isinstance(values, Mapping | Set | str):
        raise TypeError(f"{name} must be numbers in order, such as a list, not {brief(values)}.")
    if isinstance(values, Iterator | ValuesView):
        values = list(values)
    try:
        entries = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} must have rows of one length, not {brief(values)}.") from None
    if entries.dtype.kind in "biuf":
        array = entries.astype(float)
    else:
        array = _one_by_one(name, values, entries)
    if np.ma.is_masked(values):
        array[values.mask] = np.nan
    require(np.isfinite(array), name, values, array, "be finite")
    return array


def probabilities(name: str, values: ArrayLike) -> Floats:
    array = finite(name, values)
    require((array >= 0) & (array <= 1), name, values, array, "lie between 0 and 1")
    return array


def column(name: str, values: Any) -> Floats:
    array = finite(name, values)
    if array.ndim == 2 and array.shape[1] == 1:
        return array[:, 0]
    if array.ndim != 1:
        raise ValueError(f"{name} must be one column of numbers, not of shape {array.shape}.")
    return array


def categories(name: str, values: Any) -> list[Hashable]:
    """One column of labels, such as classes or colours, with none missing."""
    if isinstance(values, Mapping | Set | str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be labels in order, such as a list, not {brief(values)}.")
    if hasattr(values, "shape"):
        table = np.asarray(values, dtype=object)
        if table.shape[1:] not in ((), (1,)):
            raise ValueError(f"{name} must be one column of labels, not of shape {table.shape}.")
        labels = table.ravel().tolist()
    else:
        labels = list(values)
    for row, label in enumerate(labels):
        # "None" and "nan" in quotes may be real labels.
        if not label.strip() if isinstance(label, str) else str(label) in _BLANKS:
            raise ValueError(f"{name} has a gap{_place(values, (row,))}.")
    return labels


def paired(**columns: Any) -> list[Floats]:
    """Columns, under the caller's own names, that go together row by row."""
    arrays = {name: column(name, values) for name, values in columns.items()}
    same_rows(arrays, columns)
    return list(arrays.values())


def same_rows(columns: Mapping[str, Any], as_given: Mapping[str, Any]) -> None:
    """Refuse columns of different lengths, or that were given with different pandas indexes."""
    (first, rows), *others = ((name, len(values)) for name, values in columns.items())
    for name, length in others:
        if length != rows:
            raise ValueError(f"{first} and {name} must be equally long, not {rows} and {length}.")
    indexes = [(name, values.index) for name, values in as_given.items() if is_pandas(values)]
    for (name, index), (other, other_index) in pairwise(indexes):
        if not index.equals(other_index):
            row = (index.to_numpy(object) != other_index.to_numpy(object)).argmax()
            raise ValueError(
                f"{name} and {other} have different indexes: row {row} is labelled {index[row]} "
                f"in {name} and {other_index[row]} in {other}. To pair them by label, take both "
                f"from one table. To pair them by position, give {other}.to_numpy()."
            )


def in_order(name: str, values: Any) -> Floats:
    """One number for each face of a die, where only its position says which face it is for."""
    array = column(name, values)
    if is_pandas(values) and not values.index.is_monotonic_increasing:
        raise ValueError(
            f"{name} is in the order {brief(values.index.tolist())}, which may not be that of the "
            f"faces. Give {name}.sort_index(), or {name}.to_list() if the order is right."
        )
    return array


def mapping(name: str, values: Any) -> Mapping[Any, Any]:
    """A value for each hypothesis, from a dict or from a Series indexed by them."""
    if is_pandas(values) and values.ndim == 1:
        if not values.index.is_unique:
            repeated = values.index[values.index.duplicated()].tolist()[0]
            raise ValueError(f"{name} has more than one row for {repeated!r}.")
        return values.to_dict()
    if not isinstance(values, Mapping):
        raise TypeError(f"{name} must map each hypothesis to its value, not {brief(values)}.")
    return values


def require(allowed: Any, name: str, values: Any, array: Floats, rule: str) -> None:
    """Refuse the first entry of `array`, made from the caller's `values`, that is not allowed."""
    if not allowed.all():
        index = np.unravel_index(allowed.argmin(), array.shape)
        entry = "a gap (nan)" if np.isnan(array[index]) else f"{array[index]:.15g}"
        raise ValueError(f"{name} must {rule}, not {entry}{_place(values, index)}.")


def rounding_error(values: ArrayLike) -> Any:
    """How far a little arithmetic may have moved numbers of this size, for each column."""
    return 4 * np.finfo(float).eps * np.abs(values).max(axis=0)


def varies(values: Floats) -> Any:
    """Whether each column holds values that differ by more than 0.1 + 0.2 does from 0.3."""
    return len(values) > 0 and np.ptp(values, axis=0) > rounding_error(values)


def unwrapped(values: ArrayLike) -> Any:
    """Return a plain float for a single value, so that it prints plainly."""
    array = np.asarray(values)
    return array if array.ndim else float(array)


def frozen(array: Floats) -> Floats:
    array.flags.writeable = False
    return array


def _one_by_one(name: str, values: Any, entries: np.ndarray) -> Floats:
    """Convert entries of mixed kinds. Any gap comes back as nan, to be refused before the rest."""
    array, first_bad = np.zeros(entries.shape), None
    for index, entry in np.ndenumerate(entries):
        try:
            # NumPy would turn a date into a count of whichever unit it is stored in.
            if isinstance(entry, (*_TIMES, np.complexfloating, np.void)):
                raise TypeError
            array[index] = float(entry)
        except (TypeError, ValueError, OverflowError):
            if str(entry).strip() in _BLANKS:
                array[index] = np.nan
                return array
            if first_bad is None:
                first_bad = index
    if first_bad is None:
        return array
    entry, place = entries[first_bad], _place(values, first_bad)
    if isinstance(entry, _TIMES):
        raise TypeError(
            f"{name} must hold numbers, not a date or time such as {entry}{place}. Choose a unit "
            "and count in it, as (dates - start).dt.days does in pandas."
        )
    raise TypeError(f"{name} must hold only numbers, not {brief(str(entry))}{place}.")


def _place(values: Any, index: tuple[Any, ...]) -> str:
    if not index:
        return ""
    if is_pandas(values):
        across = f" of the column {values.columns[index[1]]!r}" if len(index) > 1 else ""
        return f" in the row labelled {values.index[index[0]]}{across}"
    across = f", column {index[1]}" if len(index) > 1 else ""
    return f" in row {index[0]}{across} (counting from 0)"
