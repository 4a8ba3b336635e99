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
