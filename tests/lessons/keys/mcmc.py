import itertools
from fractions import Fraction as F

import numpy as np
from scipy import special, stats

import lecturekit as lk

ANSWERS = {
    "grid-time": "Thousands of years" if 1e3 < 100**10 / 1e9 / 3.156e7 < 1e4 else "",
    "accept-chance": stats.beta.pdf(0.6, 4, 6) / stats.beta.pdf(0.4, 4, 6),
    "best-acceptance": "The one that accepts 45%",
    "two-places": F(4, 5) * F(1, 4) + F(1, 5),
    "drop-repeats": "The peak gets too few",
    "effective-size": 225,
}

FLIGHTS = lk.datasets.o_rings()
X, BETA = FLIGHTS.temperature, stats.beta(6, 8)
W0, W1 = (each.ravel() for each in np.meshgrid(np.linspace(-7, 4, 150), np.linspace(-10, 4, 300)))
CHANCES = special.expit(W0[:, None] + W1[:, None] * stats.zscore(X))
WEIGHTS = stats.bernoulli.pmf(FLIGHTS.distress, CHANCES).prod(1) * np.exp(-(W0**2 + W1**2) / 50)
RISKS = special.expit(W0 + W1 * (31 - X.mean()) / X.std())
LOW = np.quantile(RISKS, 0.025, weights=WEIGHTS, method="inverted_cdf")
PROSE = [
    f"0.8^7 = {BETA.pdf(0.6) / BETA.pdf(0.5):.2f}.",
    f"1.2^7 = {BETA.pdf(0.4) / BETA.pdf(0.5):.2f}$",
    f"the posterior's own, {BETA.std():.2f}.",
    f"about {np.average(RISKS, weights=WEIGHTS):.2f}, and risks down to roughly {LOW:.1f} are",
]


def _walker(accepts):
    def walk(logs, start, proposals, lucks):
        def step(here, pair):
            return pair[0] if accepts(logs[here], logs[pair[0]], pair[1], logs[start]) else here

        pairs = zip(proposals, lucks, strict=True)
        return np.array(list(itertools.accumulate(pairs, step, initial=start))[1:])

    return walk


WRONG_FUNCTIONS = {
    "a ratio of logs": _walker(lambda old, new, luck, _: luck < np.divide(new, old)),
    "no log of the luck": _walker(lambda old, new, luck, _: luck < new - old),
    "underflows": _walker(lambda old, new, luck, _: luck < np.exp(new) / np.exp(old)),
    "compares with the start": _walker(lambda _, new, luck, first: luck < np.exp(new - first)),
}
RIGHT_FUNCTIONS = [_walker(lambda old, new, luck, _: luck < min(1, np.exp(new - old)))]
