"""Bayes' rule over a finite set of hypotheses."""

import math
from collections.abc import Hashable, Iterator, Mapping
from reprlib import repr as brief
from typing import Any, Self

import numpy as np

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate
from lecturekit.text.tables import Table, bayes_table


class Beliefs(Mapping[Any, float]):
    """A probability for each hypothesis, kept in logs so that none underflows.

    Weights are scaled to sum to 1, so odds such as 3 and 1 serve too.

    Examples
    --------
    >>> beliefs = Beliefs({"fair": 0.75, "biased": 0.25})
    >>> after = beliefs.update({"fair": 0.5, "biased": 0.6})
    >>> after
    hypothesis  prior  likelihood  product  posterior
          fair   0.75         0.5    0.375     0.7143
        biased   0.25         0.6     0.15     0.2857
         total      1                0.525          1
    >>> after.most_probable()
    ('fair',)
    """

    def __init__(self, weights: Mapping[Any, float]) -> None:
        weights = checks.mapping("weights", weights)
        self._index = {hypothesis: row for row, hypothesis in enumerate(weights)}
        logs = self._logs_of("weights", weights)
        if not np.isfinite(logs).any():
            raise ValueError(f"weights must include one above 0, not {brief(weights)}.")
        self._logs = _normalised(logs)
        self._working: dict[str, Floats] = {}

    def __getitem__(self, hypothesis: Hashable) -> float:
        return math.exp(self._logs[self._index[hypothesis]])

    def __iter__(self) -> Iterator[Any]:
        return iter(self._index)

    def __len__(self) -> int:
        return len(self._index)

    def log(self, hypothesis: Hashable) -> float:
        """The log of a hypothesis's probability."""
        return float(self._logs[self._index[hypothesis]])

    def update(self, likelihoods: Mapping[Any, float]) -> Self:
        """New beliefs, given P(data | hypothesis) for every hypothesis."""
        return self._updated(self._logs_of("likelihoods", likelihoods))

    def update_log(self, log_likelihoods: Mapping[Any, float]) -> Self:
        """New beliefs, given log P(data | hypothesis). Minus infinity rules one out."""
        logs = self._aligned("log_likelihoods", log_likelihoods)
        self._require(logs < np.inf, "log_likelihoods", logs, "finite or -inf")
        return self._updated(logs)

    def most_probable(self) -> tuple[Any, ...]:
        """The MAP hypotheses: all that tie, up to rounding error."""
        best = self._logs.argmax()
        # Rounding error grows with the size of the logs that were added.
        size = abs(self._working["product"][best]) if self._working else 0
        floor = self._logs[best] - 1e-12 - 1e-15 * size
        return tuple(name for name, log in zip(self, self._logs, strict=True) if log >= floor)

    def predict(self, chances: Mapping[Any, float]) -> float:
        """The probability of an event, given its probability under each hypothesis."""
        values = self._aligned("chances", chances)
        self._require((values >= 0) & (values <= 1), "chances", values, "between 0 and 1")
        return min(1.0, float(np.exp(self._logs) @ values))

    def _updated(self, log_likelihoods: Floats) -> Self:
        products = self._logs + log_likelihoods
        if not np.isfinite(products).any():
            raise NoEstimate(
                "Every hypothesis that you allowed calls this data impossible, so Bayes' rule "
                "divides 0 by 0. Add a hypothesis, or allow for errors in the data."
            )
        new = object.__new__(type(self))
        new._index = self._index
        # Shifting first keeps huge log-likelihoods from rounding the prior away.
        new._logs = _normalised(self._logs + (log_likelihoods - log_likelihoods[products.argmax()]))
        new._working = {"prior": self._logs, "likelihood": log_likelihoods, "product": products}
        return new

    def _aligned(self, name: str, values: Mapping[Any, float]) -> Floats:
        values = checks.mapping(name, values)
        if values.keys() != self._index.keys():
            raise ValueError(
                f"{name} must name exactly {brief(list(self))}, not {brief(list(values))}."
            )
        return np.array([_number(name, hypothesis, values[hypothesis]) for hypothesis in self])

    def _logs_of(self, name: str, values: Mapping[Any, float]) -> Floats:
        array = self._aligned(name, values)
        self._require((array >= 0) & (array < np.inf), name, array, "finite and 0 or more")
        with np.errstate(divide="ignore"):
            return np.log(array)

    def _require(self, allowed: Any, name: str, values: Floats, rule: str) -> None:
        if not allowed.all():
            row = allowed.argmin()
            raise ValueError(f"{name}[{list(self)[row]!r}] must be {rule}, not {values[row]}.")

    def _table(self) -> Table:
        last = "posterior" if self._working else "probability"
        return bayes_table(list(self), {**self._working, last: self._logs})

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()


def _normalised(logs: Floats) -> Floats:
    shifted = logs - logs.max()
    return shifted - np.log(np.exp(shifted).sum())


def _number(name: str, hypothesis: Hashable, value: Any) -> float:
    return value if isinstance(value, float) else checks.real(f"{name}[{hypothesis!r}]", value)
