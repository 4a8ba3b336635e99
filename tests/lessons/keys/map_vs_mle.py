from fractions import Fraction as F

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
]
