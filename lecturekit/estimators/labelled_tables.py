"""Put a hidden Markov model's pandas tables into one order, by their labels."""

from numbers import Real
from reprlib import repr as brief
from typing import Any

from lecturekit import checks


def in_one_order(start: Any, transitions: Any, emissions: Any) -> tuple[Any, Any, Any]:
    """The states take the order of `start`, or their own if they are labelled 0, 1, and so on.

    `value_counts` and `crosstab` sort their rows differently, so position says nothing.
    """
    axes = {
        "start": _labels(start, 0),
        "the rows of transitions": _labels(transitions, 0),
        "the columns of transitions": _labels(transitions, 1),
        "the rows of emissions": _labels(emissions, 0),
    }
    labelled = {name: labels for name, labels in axes.items() if labels is not None}
    if labelled:
        states = _order_of_states(labelled, is_all_labelled=len(labelled) == len(axes))
        start = _reordered(start, 0, states)
        transitions = _reordered(_reordered(transitions, 0, states), 1, states)
        emissions = _reordered(emissions, 0, states)
    symbols = _labels(emissions, 1) or []
    if symbols and all(isinstance(symbol, Real) for symbol in symbols):
        if not _are_positions(symbols):
            raise ValueError(
                f"The columns of emissions are labelled {brief(symbols)}, but symbols are 0, 1, "
                "and so on, with a column for each. Number them so, here and in what is seen."
            )
        emissions = _reordered(emissions, 1, sorted(symbols))
    return start, transitions, emissions


def _order_of_states(labelled: dict[str, list[Any]], is_all_labelled: bool) -> list[Any]:
    (first, states), *others = labelled.items()
    for name, labels in others:
        if len(set(labels)) != len(labels) or set(labels) != set(states):
            raise ValueError(
                f"{first} and {name} must name the same states, each once, "
                f"not {brief(states)} and {brief(labels)}."
            )
        if labels != states and not is_all_labelled and not _are_positions(states):
            raise ValueError(
                f"{first} and {name} list the states in different orders, so the order of the "
                "table that has no labels is unknown. Label them all, or give one order."
            )
    return sorted(states) if _are_positions(states) else states


def _labels(table: Any, axis: int) -> list[Any] | None:
    """None where there are no labels, or only the row numbers that pandas gives by default."""
    if not checks.is_pandas(table) or axis >= table.ndim:
        return None
    # A CSV file's headings are read as text, even where they are numbers.
    labels = [
        int(label) if isinstance(label, str) and label.strip().isdecimal() else label
        for label in table.axes[axis].tolist()
    ]
    return None if labels == list(range(len(labels))) else labels


def _reordered(table: Any, axis: int, order: list[Any]) -> Any:
    labels = _labels(table, axis)
    return table if labels is None else table.take([*map(labels.index, order)], axis=axis)


def _are_positions(labels: list[Any]) -> bool:
    return set(labels) == set(range(len(labels)))
