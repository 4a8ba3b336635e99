import math
from fractions import Fraction as F

import lecturekit as lk

ANSWERS = {
    "cold-launch": 1 / (1 + math.exp(-15.0429 + 0.23216 * 31)),
    "survival-chance": 1 / (1 + math.exp(-0.8)),
    "cross-entropy": -math.log(0.9 * 0.7 * 0.4),
    "one-update": F(1, 5),
    "raw-temperatures": "It is still far off after 10,000",
    "which-is-generative": "One that fits P(spam), and P(words | spam) for each class",
    "generative-boundary": 5 + 1.5 * math.log(4),
    "clean-split": "There is no best value",
}

FLIGHTS = lk.datasets.o_rings()
PROSE = [
    f"31 °F is {FLIGHTS.temperature.min() - 31} degrees colder",
]
