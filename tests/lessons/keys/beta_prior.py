from fractions import Fraction as F

ANSWERS = {
    "imaginary-tosses": F(10, 15),
    "curve-height": "There is no limit",
    "posterior-mean": F(12, 21),
    "beta-map": F(12, 19),
    "heads-to-convince": 58,
    "laplace-girls": "Less than 1 in a billion",
    "interval-meaning": "Given this prior and these tosses, θ is in it with probability 0.95",
}


PROSE = [
    f"the MAP is ${F(5 + 1, 5 + 2)}$",
    f"The posterior mean, ${F(5 + 2, 5 + 4)}$",
    f"The formula gives {(0.25 - 1) / (0.25 + 1.25 - 2)},",
]
