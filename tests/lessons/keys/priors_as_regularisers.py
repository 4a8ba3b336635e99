from fractions import Fraction as F
from itertools import combinations

import numpy as np

import lecturekit as lk

ANSWERS = {
    "higher-degree": "Better on these points, worse on new ones",
    "ridge-lambda": F(9, 4),
    "one-weight": F(15, 10),
    "penalty-and-prior": "One proportional to e^(−3|w|)",
    "band-with-more-data": "It shrinks to a limit above zero",
    "predictive-sd": 5.44**0.5,
}

LONDON = [(row.year, (row.boys, row.girls)) for row in lk.datasets.christenings()]
(TWINS,) = [(later, earlier) for (earlier, a), (later, b) in combinations(LONDON, 2) if a == b]
PROSE = [
    "at {} repeats the figures for {} exactly".format(*TWINS),
    f"each year from {LONDON[0][0]}",
]


def _stacked(table, y, penalties):
    rows = np.vstack([table, np.diag(np.sqrt(penalties * np.ones(table.shape[1])))])
    return np.linalg.lstsq(rows, np.r_[y, np.zeros(table.shape[1])])[0]


WRONG_FUNCTIONS = {
    "no penalty": lambda f, y, s, t: _stacked(f, y, 0),
    "forgets sigma": lambda f, y, s, t: _stacked(f, y, 1 / t**2),
    "free constant": lambda f, y, s, t: _stacked(f, y, (np.arange(f.shape[1]) > 0) * s**2 / t**2),
    "centres y": lambda f, y, s, t: _stacked(f, y - y.mean(), s**2 / t**2),
}
RIGHT_FUNCTIONS = [lambda f, y, s, t: _stacked(f, y, s**2 / t**2)]
