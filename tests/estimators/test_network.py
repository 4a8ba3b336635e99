import math
import random
from fractions import Fraction as F
from itertools import product

import pytest
from pytest import approx

import lecturekit as lk


def test_pearls_alarm():
    rings = {(1, 1): 0.95, (1, 0): 0.94, (0, 1): 0.29, (0, 0): 0.001}
    net = lk.BeliefNetwork(
        {
            "john": lambda alarm: 0.9 if alarm else 0.05,
            "alarm": lambda quake, burglary: rings[burglary, quake],
            "burglary": 0.001,
            "mary": lambda alarm: 0.7 if alarm else 0.01,
            "quake": 0.002,
        }
    )
    calls = {"john": True, "mary": True}
    assert net.posterior("burglary", calls) == approx(0.284172, abs=1e-6)
    assert net.posterior("burglary", calls | {"quake": True}) == approx(0.003262, abs=1e-6)
    assert (net.posterior("burglary"), net.posterior("john", calls)) == (approx(0.001), 1)


@pytest.mark.parametrize("seed", range(20))
def test_random_networks_against_fractions(seed):
    rng, names = random.Random(seed), "abcdef"
    parents = {name: rng.sample(names[:i], min(i, 3)) for i, name in enumerate(names)}
    tables = {
        name: {case: F(rng.randint(1, 9), 10) for case in product((0, 1), repeat=len(above))}
        for name, above in parents.items()
    }
    rules = {
        name: eval(
            f"lambda {', '.join(above)}: t[({''.join(p + ',' for p in above)})]",
            {"t": tables[name]},
        )
        for name, above in rng.sample(list(parents.items()), 6)
    }

    def total(given):
        rows = (dict(zip(names, row, strict=True)) for row in product((0, 1), repeat=6))
        return sum(
            math.prod(abs(1 - row[k] - tables[k][tuple(row[p] for p in parents[k])]) for k in names)
            for row in rows
            if given.items() <= row.items()
        )

    asked, *known = rng.sample(names, 3)
    given = {name: rng.random() < 0.5 for name in known}
    expected = total(given | {asked: 1}) / total(given)
    assert lk.BeliefNetwork(rules).posterior(asked, given) == approx(float(expected))


def test_evidence_too_rare_for_a_float():
    signs = {f"s{k}": lambda cause: 2e-30 if cause else 1e-30 for k in range(19)}
    net = lk.BeliefNetwork({"cause": 0.5, **signs})
    assert 1 - net.posterior("cause", dict.fromkeys(signs, True)) == approx(1 / (1 + 2**19))


@pytest.mark.parametrize(
    ("variables", "given", "cause"),
    [
        ({"a": lambda b: 0.5, "b": lambda a: 0.5}, {}, "cycle, a → b → a"),
        ({"a": lambda rian: 0.5}, {}, "'rian', which is none"),
        ({"a": 0.5, "b": lambda a: 90 if a else 0}, {}, "'b' given {'a': True} must lie"),
        ({"a": 0, "b": lambda a: a / 2}, {"b": True}, "probability 0"),
        ({"a": 0.5, "b": 0.5}, {"b": "no"}, "True or False"),
        ({f"a{k}": 0.5 for k in range(50)}, {}, "from 1 to 20"),
    ],
)
def test_refusals(variables, given, cause):
    with pytest.raises(ValueError, match=cause):
        lk.BeliefNetwork(variables).posterior("a", given)
