from fractions import Fraction as F

import numpy as np
from scipy import stats

import lecturekit as lk

ANSWERS = {
    "gap-later": F(1, 110),
    "weight-of-data": F(15, 25),
    "blend": F(18, 40),
    "outlast-a-prior": 1200,
    "biased-or-not": "It depends on the true θ",
    "map-bias": F(18, 26) - F(4, 5),
    "batting-forecast": "The averages pulled together",
    "never-overcome": "Flat from 0 to 0.6, and zero above",
}

BATTING = lk.datasets.batting()
PROSE = [
    f"this group averages about {BATTING.hits.sum() / BATTING.at_bats.sum():.2f}",
    f"recorded {len(BATTING)} players' first {BATTING.at_bats.max()} attempts",
    f"about {20 / 220 * 0.5:.2f} after 200 tosses, and {20 / 1020 * 0.5:.2f} after",
    f"still has {998 / 10_998:.0%} of",
    f"from {0.25 / 10} to {2.5 / 110**2:.4f}",
    f"from 0 to {(50 / 110) ** 2:.2f}",
]


def _by_enumeration(p, n, a, b, extra=1):
    heads = np.arange(n + 1)
    return stats.binom.pmf(heads, n, p) @ ((heads + a - extra) / (n + a + b - 2 * extra) - p) ** 2


WRONG_FUNCTIONS = {
    "of the posterior mean": lambda *case: _by_enumeration(*case, extra=0),
    "its root": lambda *case: _by_enumeration(*case) ** 0.5,
    "of the MLE": lambda p, n, a, b: p * (1 - p) / max(n, 1),
    "prior swapped": lambda p, n, a, b: _by_enumeration(p, n, b, a),
}
RIGHT_FUNCTIONS = [_by_enumeration]
