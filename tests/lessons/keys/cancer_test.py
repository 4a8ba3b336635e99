from fractions import Fraction as F

ANSWERS = {
    "cancer-positive": F(49, 235),
    "cough-or-fever": F(47, 100),
    "flagged-mail": F(22, 100),
    "ml-or-map": "Both say faulty",
    "second-positive": F(2401, 2680),
    "false-alarm-budget": F(9, 760),
}

ILL = ANSWERS["cancer-positive"]
EVEN = F(3, 100) / (F(98, 100) + F(3, 100))
PROSE = [
    f"so $p = {EVEN}$",
    f"costs more than ${1 / ILL - 1}$ false alarms",
    f"{ILL / 0.008:.0f} times as high",
    f"a false alarm with probability ${1 - ILL}$",
    f"Of the {980 / ILL * 1.0:,.0f} positives only 980 are ill: about {float(ILL):.0%}",
]
