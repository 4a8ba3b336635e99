"""Learning a yes-or-no rule that is a conjunction of attribute values."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from reprlib import repr as brief
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from lecturekit import checks
from lecturekit.checks import NoEstimate
from lecturekit.estimators.beliefs import Beliefs
from lecturekit.estimators.coin import log_sequence

ANY = "?"
MAX_HYPOTHESES = 100_000

Instance: TypeAlias = tuple[str, ...]
Examples: TypeAlias = Iterable[tuple[Sequence[str], bool]]

_CONTRADICTION = (
    "No rule in this space agrees with every label. Either a label is wrong, which a noise "
    "rate allows for, or the true rule is not in the space."
)


@dataclass(frozen=True)
class Rule:
    """One value or "?" for each attribute. `Rule(None)` matches nothing.

    >>> Rule(("large", "?")).matches(("large", "dark"))
    True
    """

    pattern: tuple[str, ...] | None

    def matches(self, instance: Sequence[str]) -> bool:
        if hasattr(instance, "keys"):  # a rule knows its attributes only by their order
            raise TypeError(f"instance must be values in the rule's order, not {brief(instance)}.")
        return self.pattern is not None and all(
            wanted in (ANY, value) for wanted, value in zip(self.pattern, instance, strict=True)
        )

    def covers(self, other: "Rule") -> bool:
        """Whether this rule matches all that the other does."""
        return other.pattern is None or self.matches(other.pattern)

    def __repr__(self) -> str:
        return "nothing" if self.pattern is None else f"({', '.join(self.pattern)})"


NOTHING = Rule(None)


class Boundaries(NamedTuple):
    """The most specific rule, S, and the most general ones, G, that fit the examples."""

    specific: Rule
    general: tuple[Rule, ...]

    def enclose(self, rule: Rule) -> bool:
        return rule.covers(self.specific) and any(top.covers(rule) for top in self.general)


class ConceptSpace:
    """All conjunctive rules over some attributes. An example is (instance, label).

    Examples
    --------
    >>> space = ConceptSpace({"size": ["small", "large"], "shade": ["dark", "light"]})
    >>> examples = [(("large", "dark"), True), (("small", "dark"), False)]
    >>> space.size, space.find_s(examples)
    (10, (large, dark))
    >>> space.candidate_elimination(examples).general
    ((large, ?),)
    >>> space.posterior(examples).most_probable()
    ((large, ?), (large, dark))
    """

    def __init__(self, attributes: Mapping[str, Sequence[str]]) -> None:
        for name, values in attributes.items():
            if isinstance(values, str) or not all(isinstance(value, str) for value in values):
                raise TypeError(f"attribute {name!r} must be a list of words, not {values!r}.")
            if not 2 <= len(set(values)) == len(values) or ANY in values:
                raise ValueError(
                    f"attribute {name!r} needs 2 or more different values, none of them "
                    f"{ANY!r}, not {values!r}."
                )
        self.names = tuple(attributes)
        self.values = tuple(tuple(values) for values in attributes.values())

    @property
    def size(self) -> int:
        """The number of rules, counting all that match nothing as one."""
        return math.prod(len(values) + 1 for values in self.values) + 1

    def rules(self) -> list[Rule]:
        """Every rule, if there are no more than 100,000."""
        self._require_listable()
        patterns = itertools.product(*((ANY, *values) for values in self.values))
        return [*map(Rule, patterns), NOTHING]

    def coverage(self, rule: Rule) -> int:
        """How many different instances a rule matches."""
        if rule.pattern is None:
            return 0
        pairs = zip(rule.pattern, self.values, strict=True)
        return math.prod(len(values) for wanted, values in pairs if wanted == ANY)

    def find_s(self, examples: Examples) -> Rule:
        """The most specific rule that matches every positive example. Negatives are ignored."""
        positives = [instance for instance, label in self.checked(examples) if label]
        if not positives:
            return NOTHING
        columns = zip(*positives, strict=True)
        return Rule(tuple(seen[0] if len(set(seen)) == 1 else ANY for seen in columns))

    def candidate_elimination(self, examples: Examples) -> Boundaries:
        """The boundaries of the version space, found without listing it."""
        checked = self.checked(examples)
        specific = self.find_s(checked)
        general = [Rule((ANY,) * len(self.values))]
        for negative in (instance for instance, label in checked if not label):
            if specific.matches(negative):
                raise NoEstimate(_CONTRADICTION)
            kept = [rule for rule in general if not rule.matches(negative)]
            narrowed = dict.fromkeys(
                narrower
                for rule in general
                if rule.matches(negative)
                for narrower in self._excluding(rule, negative)
                if narrower.covers(specific)
            )
            if len(kept) * len(narrowed) > 10 * MAX_HYPOTHESES:
                raise ValueError(
                    f"G has grown past {len(kept):,} of this space's {self.size:,} rules, "
                    "too many to list. More positive examples would shrink it."
                )
            general = kept + [new for new in narrowed if not any(old.covers(new) for old in kept)]
        return Boundaries(specific, tuple(general) or (NOTHING,))

    def posterior(self, examples: Examples, noise: float = 0.0, caution: float = 1.0) -> Beliefs:
        """The brute-force MAP learner: Bayes' rule on every rule.

        Each label is wrong with probability `noise`. Each further instance that a rule
        matches divides its prior by `caution`, so 1 is the flat prior.
        """
        noise, caution = checks.probability("noise", noise), checks.positive("caution", caution)
        rules, checked = self.rules(), self.checked(examples)
        prior = Beliefs(dict.fromkeys(rules, 1)).update_log(
            {rule: -self.coverage(rule) * math.log(caution) for rule in rules}
        )
        mistakes = np.array(
            [sum(rule.matches(instance) != label for instance, label in checked) for rule in rules]
        )
        log_likelihoods = log_sequence(noise, mistakes, len(checked) - mistakes)
        if np.isinf(log_likelihoods).all():
            raise NoEstimate(_CONTRADICTION)
        return prior.update_log(dict(zip(rules, log_likelihoods, strict=True)))

    def _excluding(self, rule: Rule, negative: Instance) -> list[Rule]:
        """The rules one step narrower that do not match the instance."""
        pattern = rule.pattern or ()
        return [
            Rule((*pattern[:place], value, *pattern[place + 1 :]))
            for place, wanted in enumerate(pattern)
            if wanted == ANY
            for value in self.values[place]
            if value != negative[place]
        ]

    def _require_listable(self) -> None:
        if self.size > MAX_HYPOTHESES:
            raise ValueError(
                f"This space has {self.size:,} hypotheses, too many to list (the limit is "
                f"{MAX_HYPOTHESES:,}). find_s and candidate_elimination need no list."
            )

    def checked(self, examples: Any) -> list[tuple[Instance, bool]]:
        """Examples as a list of pairs. A DataFrame has the attributes and one column of labels."""
        if checks.is_pandas(examples):
            examples = self._pairs_in(examples)
        return [self._example(row, example) for row, example in enumerate(examples)]

    def _pairs_in(self, table: Any) -> Examples:
        columns = list(table.keys())
        others = [name for name in columns if name not in self.names]
        if len(others) != 1 or len(columns) != len(self.names) + 1:
            raise ValueError(
                f"examples must have the columns {list(self.names)} and one more for the label, "
                f"not {brief(columns)}."
            )
        return zip(table[list(self.names)].to_numpy().tolist(), table[others[0]], strict=True)

    def _example(self, row: int, example: Any) -> tuple[Instance, bool]:
        where = f"in row {row} (counting from 0)"
        try:
            instance, label = example
            if hasattr(instance, "keys"):  # a dict, or a row of a DataFrame
                instance = [instance.get(name) for name in self.names]
            columns = list(zip(self.names, self.values, instance, strict=True))
        except (TypeError, ValueError):
            raise ValueError(
                f"examples must each be ({len(self.names)} values, a label), "
                f"not {brief(example)} {where}."
            ) from None
        for name, values, value in columns:
            if not isinstance(value, str) or value not in values:
                raise ValueError(f"examples must take {name} from {values}, not {value!r} {where}.")
        if not isinstance(label, Real | np.bool_) or label not in (True, False):
            raise ValueError(f"examples must be labelled True or False, not {label!r} {where}.")
        return tuple(instance), bool(label)
