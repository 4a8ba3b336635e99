"""A hidden Markov model: a state that changes unseen, and gives one symbol at each step."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate
from lecturekit.estimators.labelled_tables import in_one_order

MOST_STATES = 100
MOST_ENTRIES = 2 * 10**6  # steps times states
_log_sum = np.logaddexp.reduce


@dataclass(frozen=True, eq=False, repr=False)
class HiddenMarkov:
    """`transitions[i][j]` is the chance of going from state i to j, and `emissions[i][k]` that
    of symbol k in state i. `start` is the belief about the state that gives the first symbol.
    Labelled pandas tables are matched by their labels, and results follow the order of `start`.

    Examples
    --------
    >>> model = HiddenMarkov([0.5, 0.5], [[0.7, 0.3], [0.3, 0.7]], [[0.1, 0.9], [0.8, 0.2]])
    >>> model.filter([1, 1])[:, 0].round(4), model.best_path([1, 1, 0])
    (array([0.8182, 0.8834]), array([0, 0, 1]))
    """

    start: Any
    transitions: Any
    emissions: Any

    def __post_init__(self) -> None:
        start, transitions, emissions = in_one_order(self.start, self.transitions, self.emissions)
        object.__setattr__(self, "start", _rows_of_chances("start", start, 1))
        object.__setattr__(self, "transitions", _rows_of_chances("transitions", transitions, 2))
        object.__setattr__(self, "emissions", _rows_of_chances("emissions", emissions, 2))
        states = checks.count("The number of states", len(self.start), 1, MOST_STATES)
        if self.transitions.shape != (states, states) or len(self.emissions) != states:
            raise ValueError(
                f"start has {states} states, so transitions must be {states} by {states}, and "
                f"emissions must have {states} rows. Their shapes are {self.transitions.shape} "
                f"and {self.emissions.shape}."
            )

    def __repr__(self) -> str:
        tables = (self.start, self.transitions, self.emissions)
        return f"HiddenMarkov({', '.join(str(each.round(4).tolist()) for each in tables)})"

    def log_likelihood(self, seen: ArrayLike) -> float:
        """The log probability of the symbols, summed over every path of states."""
        return float(self._forward(self._symbols(seen))[1].sum())

    def filter(self, seen: ArrayLike) -> Floats:
        """A row for each step: the belief about its state, given the symbols up to it."""
        return np.exp(self._filtered(self._symbols(seen)))

    def smooth(self, seen: ArrayLike) -> Floats:
        """A row for each step: the belief about its state, given all the symbols."""
        symbols = self._symbols(seen)
        return _shares(self._filtered(symbols) + self._backward(symbols))

    def best_path(self, seen: ArrayLike) -> NDArray[np.int64]:
        """The most probable sequence of states, by Viterbi's algorithm. Ties go to the lowest."""
        symbols, (best, moves, signs) = self._symbols(seen), self._logs
        came_from = np.zeros((len(symbols), len(best)), dtype=np.int64)
        for step, symbol in enumerate(symbols):
            if step:
                routes = best[:, None] + moves
                came_from[step], best = routes.argmax(axis=0), routes.max(axis=0)
            best = best + signs[:, symbol]
            if best.max() == -np.inf:
                raise _impossible(symbols, step)
        path = np.full(len(symbols), best.argmax(), dtype=np.int64)
        for step in range(len(symbols) - 1, 0, -1):
            path[step - 1] = came_from[step, path[step]]
        return path

    def reestimate(self, seen: ArrayLike) -> Self:
        """One step of Baum and Welch's method. A row with nothing to count stays as it is."""
        symbols, (_, moves, signs) = self._symbols(seen), self._logs
        if not len(symbols):
            return self
        past, future = self._filtered(symbols), self._backward(symbols)
        beliefs, ahead = _shares(past + future), (signs.T[symbols] + future)[1:]
        pairs = []  # the belief in each state, shared out among the states that may follow it
        for row, belief in zip(moves, beliefs[:-1].T, strict=True):
            possible = belief > 0
            pairs.append(belief[possible] @ _shares(row + ahead[possible]))
        emitted = [np.bincount(symbols, weights, signs.shape[1]) for weights in beliefs.T]
        transitions = _per_row(np.array(pairs), self.transitions)
        return type(self)(
            beliefs[0].clip(0, 1), transitions, _per_row(np.array(emitted), self.emissions)
        )

    @cached_property
    def _logs(self) -> tuple[Floats, Floats, Floats]:
        with np.errstate(divide="ignore"):
            return np.log(self.start), np.log(self.transitions), np.log(self.emissions)

    def _forward(self, symbols: NDArray[np.int64]) -> tuple[Floats, Floats]:
        """The logs of each filtered belief, and of each symbol's chance given those before it."""
        prior, moves, signs = self._logs
        beliefs, chances = signs.T[symbols], np.zeros(len(symbols))
        for step, belief in enumerate(beliefs):
            belief += prior
            chances[step] = chance = _log_sum(belief)
            if chance == -np.inf:
                break
            belief -= chance
            prior = _log_sum(belief[:, None] + moves)
        return beliefs, chances

    def _filtered(self, symbols: NDArray[np.int64]) -> Floats:
        beliefs, chances = self._forward(symbols)
        if np.isinf(chances).any():
            raise _impossible(symbols, int(chances.argmin()))
        return beliefs

    def _backward(self, symbols: NDArray[np.int64]) -> Floats:
        """The log chance of the later symbols from each state, less a constant for each step."""
        _, moves, signs = self._logs
        future = np.zeros((len(symbols), len(moves)))
        for step in range(len(symbols) - 1, 0, -1):
            logs = _log_sum(moves + (signs[:, symbols[step]] + future[step]), axis=1)
            future[step - 1] = logs - logs.max()
        return future

    def _symbols(self, seen: ArrayLike) -> NDArray[np.int64]:
        values, (states, kinds) = checks.column("seen", seen), self.emissions.shape
        checks.count("The length of seen", len(values), most=MOST_ENTRIES // states)
        is_symbol = (values % 1 == 0) & (values >= 0) & (values < kinds)
        checks.require(is_symbol, "seen", seen, values, f"be symbols from 0 to {kinds - 1}")
        return values.astype(np.int64)


def _rows_of_chances(name: str, values: Any, axes: int) -> Floats:
    table = checks.probabilities(name, values)
    if table.ndim != axes or not table.size:
        form = "a list of chances" if axes == 1 else "a table with a row for each state"
        raise ValueError(f"{name} must be {form}, not of shape {table.shape}.")
    totals = table.sum(axis=-1, keepdims=True)
    if (off := np.flatnonzero(abs(totals - 1) > 1e-6)).size:
        row = name if axes == 1 else f"Row {off[0]} of {name} (counting from 0)"
        raise ValueError(
            f"{row} sums to {totals.flat[off[0]]:.9g}. It lists all that can happen"
            f"{'' if axes == 1 else ' in that state'}, so it must sum to 1."
        )
    return checks.frozen(table / totals)


def _shares(logs: Floats) -> Floats:
    return np.exp(logs - _log_sum(logs, axis=1, keepdims=True))


def _per_row(counts: Floats, old: Floats) -> Floats:
    totals = counts.sum(axis=1, keepdims=True)
    return np.divide(counts, totals, out=old.copy(), where=totals > 0)


def _impossible(symbols: NDArray[np.int64], step: int) -> NoEstimate:
    return NoEstimate(
        f"No path of states can give the {symbols[step]} in row {step} of seen (counting from 0), "
        "so Bayes' rule divides 0 by 0. If it really happened, a 0 in the model's tables is wrong."
    )
