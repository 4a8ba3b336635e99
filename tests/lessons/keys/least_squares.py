from fractions import Fraction as F

import numpy as np

import lecturekit as lk

ANSWERS = {
    "sum-of-squares": 14,
    "sigma-and-the-line": "It stays where it is",
    "slope-by-hand": F(19, 14),
    "ml-sigma": 4 / 5**0.5,
    "tall-parents": 23.94153 + 0.64629 * 71.5,
    "one-wild-point": "Ten times as large",
    "what-is-gaussian": "The errors around the line",
    "two-thermometers": 11,
}

GALTON = lk.datasets.galton()
PROSE = [
    f"heights of {len(GALTON)} grown children",
    f"about {np.polyfit(GALTON.parent, GALTON.child, 1)[0]:.2f} of an inch",
]


def _with_slope(slope):
    return lambda x, y: (y.mean() - slope(x, y) * x.mean(), slope(x, y))


WRONG_FUNCTIONS = {
    "n - 1 over n": _with_slope(lambda x, y: np.cov(x, y)[0, 1] / np.var(x)),
    "through the ends": _with_slope(lambda x, y: (y[-1] - y[0]) / (x[-1] - x[0])),
    "ratio of the sds": _with_slope(lambda x, y: y.std() / x.std()),
    "uncentred": _with_slope(lambda x, y: x @ y / (x @ x)),
}
RIGHT_FUNCTIONS = [lambda x, y: np.polyfit(x, y, 1)[::-1]]
