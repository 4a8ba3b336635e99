import math
from fractions import Fraction as F

import numpy as np
from scipy import special, stats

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
    f"About 1 time in {1 / (1 - stats.binom.pmf([3, 4, 5], 10, 0.4).sum()):.0f}.",
]


WRONG_FUNCTIONS = {
    "base 10": lambda p, h, t: (special.xlogy(h, p) + special.xlogy(t, 1 - p)) / math.log(10),
    "sides swapped": lambda p, h, t: special.xlogy(t, p) + special.xlogy(h, 1 - p),
    "0 if either count is": lambda p, h, t: h * np.log(p) + t * np.log(1 - p) if h and t else 0,
    "adds an epsilon": lambda p, h, t: h * np.log(p + 1e-15) + t * np.log(1 - p + 1e-15),
    "counts every order": lambda p, h, t: stats.binom.logpmf(h, h + t, p),
}
RIGHT_FUNCTIONS = [lambda p, h, t: special.xlogy(h, p) + special.xlog1py(t, -p)]
