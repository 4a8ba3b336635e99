from fractions import Fraction as F

import numpy as np
from scipy import stats

ANSWERS = {
    "two-heads": F(1, 5),
    "next-launch": F(1, 13),
    "one-of-each": F(20, 56),
    "three-voters": "The label −",
    "gibbs-error": F(8, 25),
    "spinner": F(7, 17),
}


PROSE = [
    f"0.6 = {F(5, 7) * F(1, 2) + F(2, 7) * F(3, 5)}$",
    f"that is ${F(6, 14)}$",
    f"it is {stats.betabinom.pmf(8, 8, 6, 8) / (5 / 12) ** 8:.0f} times too small",
]


WRONG_FUNCTIONS = {
    "adds the chances": lambda thetas, n: min(1, n * thetas.mean()),
    "exactly one": lambda thetas, n: stats.binom.pmf(1, n, thetas).mean(),
    "at least one tail": lambda thetas, n: 1 - np.mean(thetas**n),
    "no average": lambda thetas, n: 1 - (1 - thetas) ** n,
}
RIGHT_FUNCTIONS = [lambda thetas, n: stats.binom.sf(0, n, thetas).mean()]
