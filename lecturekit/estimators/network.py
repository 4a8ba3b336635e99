"""A belief network of yes-or-no variables, with inference by summing the joint table."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import product
from types import MappingProxyType
from typing import Any

import numpy as np
from scipy.special import expit

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate

MOST_VARIABLES = 20


class BeliefNetwork:
    """Each variable has its chance of being true, or a function that gives that from its parents.

    The function's arguments name the parents.

    Examples
    --------
    >>> net = BeliefNetwork({"rain": 0.2, "wet": lambda rain: 0.9 if rain else 0.1})
    >>> round(net.posterior("rain", given={"wet": True}), 4)
    0.6923
    """

    def __init__(self, variables: Mapping[str, float | Callable[..., float]]) -> None:
        if not isinstance(variables, Mapping) or not all(isinstance(k, str) for k in variables):
            raise TypeError(f"variables must map each name to its chance, not {variables!r}.")
        if not 0 < len(variables) <= MOST_VARIABLES:
            raise ValueError(
                f"variables must have from 1 to {MOST_VARIABLES} entries, not {len(variables):,}. "
                "We sum the whole joint table, and each variable doubles it."
            )
        self._variables = dict(variables)
        self._parents = {name: self._parents_of(name) for name in variables}
        try:
            TopologicalSorter(self._parents).prepare()
        except CycleError as error:
            raise ValueError(
                f"The arrows make a cycle, {' → '.join(error.args[1])}. A network multiplies out "
                "only if every variable can come after its parents, so remove one of these."
            ) from None
        self._tables = {name: self._table_of(name) for name in variables}

    @property
    def variables(self) -> Mapping[str, Any]:
        return MappingProxyType(self._variables)

    @property
    def parents(self) -> Mapping[str, tuple[str, ...]]:
        return MappingProxyType(self._parents)

    def __repr__(self) -> str:
        factors = (f"P({k} | {', '.join(v)})" if v else f"P({k})" for k, v in self._parents.items())
        return f"BeliefNetwork: {' '.join(factors)}"

    def log_probability(self, given: Mapping[str, bool]) -> float:
        """The log probability that these variables have these values, whatever the rest do."""
        index: list[Any] = [slice(None)] * len(self._parents)
        for name, value in _evidence(given).items():
            if not (isinstance(value, int | float | np.number | np.bool_) and value in (0, 1)):
                raise ValueError(f"given[{name!r}] must be True or False, not {value!r}.")
            index[self._axis("given", name)] = int(value)
        return float(np.logaddexp.reduce(np.ravel(self._log_joint[tuple(index)])))

    def posterior(self, name: str, given: Mapping[str, bool] | None = None) -> float:
        """The probability that a variable is true, given the values of any others."""
        self._axis("name", name)
        given = _evidence({} if given is None else given)
        if self.log_probability(given) == -np.inf:
            raise NoEstimate(
                f"The network gives {dict(given)} probability 0, so Bayes' rule divides 0 by 0. "
                "If that can happen, some chance of exactly 0 or 1 in its tables is wrong."
            )
        if name in given:
            return float(given[name])
        yes, no = (self.log_probability({**given, name: value}) for value in (True, False))
        return float(expit(yes - no))

    @cached_property
    def _log_joint(self) -> Floats:
        """With one axis for each variable."""
        joint = np.zeros([2] * len(self._parents))
        for name, table in self._tables.items():
            axes = [self._axis("", each) for each in (*self._parents[name], name)]
            others = [axis for axis in range(joint.ndim) if axis not in axes]
            joint += np.expand_dims(table.transpose(np.argsort(axes)), others)
        return joint

    def _axis(self, argument: str, name: str) -> int:
        names = list(self._variables)
        if name not in names:
            raise ValueError(f"{argument} has {name!r}, which is none of the variables {names}.")
        return names.index(name)

    def _parents_of(self, name: str) -> tuple[str, ...]:
        rule = self._variables[name]
        if not callable(rule) and (isinstance(rule, Mapping) or np.ndim(rule)):
            raise TypeError(
                f"{name!r} needs a number, or a function whose arguments name its parents, such "
                "as lambda rain: 0.9 if rain else 0.1, or lambda rain, wind: table[rain, wind]."
            )
        parents = tuple(inspect.signature(rule).parameters) if callable(rule) else ()
        for parent in parents:
            self._axis(f"The function for {name!r}", parent)
        return parents

    def _table_of(self, name: str) -> Floats:
        """The logs of "no" and "yes" on the last axis, after one axis for each parent."""
        rule, parents, chances = self._variables[name], self._parents[name], []
        for values in product((False, True), repeat=len(parents)):
            case = dict(zip(parents, values, strict=True))
            try:
                chance = _chance_in(case, rule)
            except LookupError as error:
                raise ValueError(
                    f"The function for {name!r} has no chance for {case}. It needs one for every "
                    "combination of its parents."
                ) from error
            where = f" given {case}" if case else ""
            chances.append(checks.probability(f"The chance of {name!r}{where}", chance))
        with np.errstate(divide="ignore"):
            logs = np.column_stack([np.log1p(-np.array(chances)), np.log(chances)])
        return logs.reshape([2] * (len(parents) + 1))


def _chance_in(case: Mapping[str, bool], rule: float | Callable[..., float]) -> object:
    chance = _call(rule, case) if callable(rule) else rule
    if isinstance(chance, np.ndarray | np.generic) and not chance.ndim:
        chance = chance.item()
    # A logical rule, such as `a or b`, is certain.
    return float(chance) if isinstance(chance, bool) else chance


def _call(rule: Callable[..., object], case: Mapping[str, bool]) -> object:
    """In `table[rain]`, NumPy takes True for a mask, and pandas for a label other than 1."""
    with suppress(LookupError):
        chance = rule(**case)
        if not getattr(chance, "ndim", 0):
            return chance
    return rule(**{parent: int(value) for parent, value in case.items()})


def _evidence(given: Any) -> Mapping[str, bool]:
    if checks.is_pandas(given):
        return checks.mapping("given", given)
    if not isinstance(given, Mapping):
        raise TypeError(f"given must be a dict such as {{'wet': True}}, not {given!r}.")
    return given
