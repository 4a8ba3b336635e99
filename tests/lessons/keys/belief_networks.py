from fractions import Fraction as F

import numpy as np
from scipy import special

import lecturekit as lk

RINGS = np.array([[0.001, 0.29], [0.94, 0.95]])
JOINT = np.einsum(
    "b,e,abe,aj,am->beajm",
    [0.999, 0.001],
    [0.998, 0.002],
    [1 - RINGS, RINGS],
    [[0.95, 0.05], [0.1, 0.9]],
    [[0.99, 0.01], [0.3, 0.7]],
)
CALLS, JOHN = JOINT[..., 1, 1], JOINT[..., 1, :]
BERKELEY = lk.datasets.admissions()
IN, OUT = BERKELEY.admitted.reshape(6, 2), BERKELEY.rejected.reshape(6, 2)
BETTER = int((np.diff(IN / (IN + OUT)) < 0).sum())
SHARES = IN.sum(0) / (IN + OUT).sum(0)
FACTOR = np.exp(
    special.betaln(IN.sum(1) + 1, OUT.sum(1) + 1).sum() - special.betaln(IN + 1, OUT + 1).sum()
)
IN_A = np.exp(
    special.betaln(IN[0] + 1, OUT[0] + 1).sum() - special.betaln(IN[0].sum() + 1, OUT[0].sum() + 1)
)
ANSWERS = {
    "both-call": 0.284172,
    "numbers-needed": 1 + 1 + 2 + 4 + 4 + 8,
    "one-story": F(1, 1000),
    "radio-news": "It falls a long way",
    "wet-grass": F(198, 198 + 480),
    "by-department": "Fewer than half" if BETTER > 3 else "Most of them",
    "arrow-or-not": special.beta(5, 2) * special.beta(2, 4) / special.beta(6, 5),
    "arrow-meaning": "Each helps to predict the other",
}
PROSE = [
    f"or {1e5 * JOINT[1, 0, 1, 1, 1]:.0f} in 100,000",
    f"is {1e5 * CALLS[1].sum():.0f} of the {1e5 * CALLS.sum():.0f} in all",
    f"from 0.001 to {JOHN[1].sum() / JOHN.sum():.3f}",
    f"falls to {CALLS[1, 1].sum() / CALLS[:, 1].sum():.3f}",
    f"about 1 to {round(JOINT[0, 1, 1].sum() / JOINT[1, 1, 1].sum(), -2):.0f}",
    f"{(IN + OUT).sum():,} people",
    f"men {SHARES[1]:.1%} were admitted, and of the women {SHARES[0]:.1%}",
    f"In {['three', 'four', 'five'][BETTER - 3]} of the six",
    f"is over {1000 * (IN_A // 1000):,.0f} to 1",
    f"Yes, at {1 / (1 + CALLS[0].sum() / CALLS[1].sum() * 99 / 999):.1f}.",
    f"wins, by {FACTOR:.0f} to 1",
]


def _share(fits, weigh=lambda p: p):
    def infer(joint, asked, given):
        rows = [
            (s[asked], weigh(p))
            for s, p in joint.items()
            if fits([s[k] == given[k] for k in given])
        ]
        return np.average([yes for yes, _ in rows], weights=[p for _, p in rows])

    return infer


WRONG_FUNCTIONS = {
    "any one fits": _share(lambda agree: any(agree) or not agree),
    "only the first": _share(lambda agree: all(agree[:1])),
    "ignores what is known": _share(lambda agree: True),
    "counts stories": _share(all, lambda p: 1),
}
RIGHT_FUNCTIONS = [_share(all)]
