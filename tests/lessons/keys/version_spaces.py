from fractions import Fraction as F

import lecturekit as lk

ANSWERS = {
    "count-rules": 61,
    "after-one-card": 8,
    "survivor-posterior": F(1, 12),
    "is-find-s-map": "One of six MAP hypotheses",
    "one-wrong-label": "Nothing: no rule is left",
    "noisy-odds": 64,
}


PROSE = [
    f"give {4 * 3**5 + 1} rules",
    f"{len(lk.datasets.o_rings())} shuttle flights",
]
