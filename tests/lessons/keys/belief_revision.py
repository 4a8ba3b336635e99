import math
from fractions import Fraction as F

import lecturekit as lk

ANSWERS = {
    "fair-after-head": F(5, 7),
    "three-coins": F(24, 51),
    "order-of-tosses": "They agree exactly",
    "seventy-heads": 0.00689808,
    "odds-to-probability": F(2, 5),
    "heads-to-switch": next(n for n in range(99) if F(7, 5) ** n > 49),
    "still-says-fair": sum(
        math.comb(100, h) * F(3, 5) ** h * F(2, 5) ** (100 - h)
        for h in range(101)
        if F(6, 5) ** h * F(4, 5) ** (100 - h) < 3
    ),
}


PROSE = [
    f"slipped to ${ANSWERS['fair-after-head']}$",
    f"from $1/2$ to ${F(5, 5 + 6)}$",
    f"multiply the odds by {1.2 * 0.8:.2f}",
    f"gave {lk.datasets.kerrich().heads[-1]:,} heads",
]
