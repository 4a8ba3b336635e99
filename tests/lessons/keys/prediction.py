from fractions import Fraction as F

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
]
