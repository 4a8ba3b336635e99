from fractions import Fraction as F
from itertools import combinations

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
