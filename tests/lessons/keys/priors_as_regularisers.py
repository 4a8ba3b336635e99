from fractions import Fraction as F
from itertools import combinations

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import lecturekit as lk

ANSWERS = {
    "higher-degree": "Better on these points, worse on new ones",
    "ridge-lambda": F(9, 4),
    "one-weight": F(15, 10),
    "penalty-and-prior": "One proportional to e^(−3|w|)",
    "band-with-more-data": "It shrinks to a limit above zero",
    "predictive-sd": 5.44**0.5,
}


def _held_out(degree, penalty):
    rng = np.random.default_rng(0)
    x, x_held = rng.permutation(np.linspace(0, 1, 15)), rng.uniform(0, 1, 200)
    y, y_held = (np.sin(2 * np.pi * each) + rng.normal(0, 0.25, len(each)) for each in (x, x_held))
    powers = PolynomialFeatures(degree, include_bias=False)
    model = make_pipeline(StandardScaler(), powers, StandardScaler(), Ridge(penalty, solver="svd"))
    return np.sqrt(np.mean((model.fit(x[:, None], y).predict(x_held[:, None]) - y_held) ** 2))


BEST_RIDGE = min(_held_out(d, penalty) for d in (12, 14) for penalty in np.logspace(-8, 2, 21))
LONDON = [(row.year, (row.boys, row.girls)) for row in lk.datasets.christenings()]
(TWINS,) = [(later, earlier) for (earlier, a), (later, b) in combinations(LONDON, 2) if a == b]
PROSE = [
    "at {} repeats the figures for {} exactly".format(*TWINS),
    f"each year from {LONDON[0][0]}",
    f"cubic scored {min(_held_out(3, 1e-12), BEST_RIDGE):.3f}, and no",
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
