import math
from fractions import Fraction as F

import numpy as np
from scipy import special, stats
from statsmodels.discrete.discrete_model import Logit

import lecturekit as lk

ANSWERS = {
    "cold-launch": 1 / (1 + math.exp(-15.0429 + 0.23216 * 31)),
    "survival-chance": 1 / (1 + math.exp(-0.8)),
    "cross-entropy": -math.log(0.9 * 0.7 * 0.4),
    "one-update": F(1, 5),
    "raw-temperatures": "It is still far off after 10,000",
    "which-is-generative": "One that fits P(spam), and P(words | spam) for each class",
    "generative-boundary": 5 + 1.5 * math.log(4),
    "clean-split": "There is no best value",
}

FLIGHTS = lk.datasets.o_rings()
FIT = Logit(FLIGHTS.distress, np.c_[np.ones(23), stats.zscore(FLIGHTS.temperature)]).fit(disp=0)
PROSE = [
    f"31 °F is {FLIGHTS.temperature.min() - 31} degrees colder",
    "w₀ = −{:.1f} and w₁ = −{:.1f}, with log-likelihood −{:.2f}".format(*-FIT.params, -FIT.llf),
]


def _sums(misses, x):
    return [misses.sum(), misses @ x]


WRONG_FUNCTIONS = {
    "sign of the score": lambda a, b, x, y: _sums(y - special.expit(-a - b * x), x),
    "no intercept": lambda a, b, x, y: _sums(y - special.expit(b * x), x),
    "no sigmoid": lambda a, b, x, y: _sums(y - a - b * x, x),
    "of squared error": lambda a, b, x, y: _sums(
        (y - special.expit(a + b * x)) * stats.logistic.pdf(a + b * x), x
    ),
    "swapped": lambda a, b, x, y: _sums(y - special.expit(a + b * x), x)[::-1],
}
RIGHT_FUNCTIONS = [lambda a, b, x, y: _sums(y - special.expit(a + b * x), x)]
