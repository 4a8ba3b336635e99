import math
from fractions import Fraction as F

from scipy import special

ANSWERS = {
    "coin-mle": F(2, 5),
    "sequence-probability": F(9 * 343, 10**5),
    "drawing-pin": F(27, 40),
    "likelihood-meaning": "If θ were 0.7, these tosses would have probability 0.02",
    "halve-the-scatter": 40,
    "tosses-needed": 525,
    "five-heads": 0,
    "wait-for-a-head": F(5, 17),
}


PROSE = [
    f"= {math.comb(10, 4)}$",
    f"once in {2**5} tries",
    f"the area is $1/{1 / (math.comb(10, 4) * special.beta(5, 7)):.0f}$",
]
