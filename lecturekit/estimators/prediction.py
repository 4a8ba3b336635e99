"""Predictions that use the whole posterior."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lecturekit import checks
from lecturekit.checks import Floats
from lecturekit.estimators.beliefs import Beliefs
from lecturekit.estimators.beta import Beta


def monte_carlo_streak(posterior: Beta, heads: int, draws: int, *, seed: int) -> Floats:
    """Estimates of P(so many heads in a row) after 1, 2, ... draws of θ.

    >>> round(float(monte_carlo_streak(Beta(6, 8), heads=2, draws=100_000, seed=0)[-1]), 2)
    0.2
    """
    thetas = posterior.sample(checks.count("draws", draws, least=1), seed=seed)
    return np.cumsum(thetas ** checks.count("heads", heads)) / np.arange(1, draws + 1)


def bayes_optimal(beliefs: Beliefs, votes: Mapping[Any, Any]) -> Beliefs:
    """The probability of each label, given the label that each hypothesis votes for.

    >>> beliefs = Beliefs({"h1": 0.4, "h2": 0.3, "h3": 0.3})
    >>> bayes_optimal(beliefs, {"h1": "+", "h2": "-", "h3": "-"}).most_probable()
    ('-',)
    """
    totals: dict[Any, float] = {}
    for label, weight in zip(_labels(beliefs, votes), beliefs.values(), strict=True):
        totals[label] = totals.get(label, 0.0) + weight
    return Beliefs(totals)


def gibbs(beliefs: Beliefs, votes: Mapping[Any, Any], *, seed: int) -> Any:
    """The vote of one hypothesis, drawn with its probability.

    >>> gibbs(Beliefs({"h1": 1, "h2": 0}), {"h1": "+", "h2": "-"}, seed=0)
    '+'
    """
    drawn = np.random.default_rng(seed).choice(len(beliefs), p=list(beliefs.values()))
    return _labels(beliefs, votes)[drawn]


def _labels(beliefs: Beliefs, votes: Mapping[Any, Any]) -> list[Any]:
    votes = checks.mapping("votes", votes)
    if votes.keys() != beliefs.keys():
        raise ValueError(f"votes must name exactly {list(beliefs)}, not {list(votes)}.")
    return [votes[hypothesis] for hypothesis in beliefs]
