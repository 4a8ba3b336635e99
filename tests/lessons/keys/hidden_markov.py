from fractions import Fraction as F
from itertools import product

import numpy as np
from hmmlearn.hmm import CategoricalHMM

import lecturekit as lk


def _model(start, moves, signs, rounds=1):
    model = CategoricalHMM(len(start), n_iter=rounds, tol=0, init_params="")
    model.startprob_, model.transmat_, model.emissionprob_ = map(np.array, (start, moves, signs))
    return model


def _column(seen):
    return np.array(seen)[:, None]


DEALER = _model([0.5, 0.5], [[0.9, 0.1], [0.1, 0.9]], [[0.5, 0.5], [0.1, 0.9]])
CEILING = DEALER.predict_proba(_column([1] * 1000))[-1, 1]
LONG = (lk.datasets.geyser().minutes >= 3).astype(int)
GEYSER = _model([0.5, 0.5], [[0.2, 0.8], [0.6, 0.4]], [[0.7, 0.3], [0.2, 0.8]], 40).fit(
    _column(LONG)
)
PAIRS = {
    pair: int(((LONG[:-1] == pair[0]) & (LONG[1:] == pair[1])).sum())
    for pair in product((0, 1), repeat=2)
}
ANSWERS = {
    "one-path": F(8 * 7 * 2 * 3, 4 * 10**4),
    "endless-heads": f"About {CEILING:.1f}",
    "filter-step": F(68, 68 + 160),
    "which-belief": "The filtered one",
    "soft-counts": F(24, 30),
    "twin-states": "It keeps them alike for ever",
}
PROSE = [
    f"About {CEILING:.2f}.",
    f"= {np.exp(DEALER.score(_column([1, 1]))):.3f}$",
    f"falls to {DEALER.predict_proba(_column([1, 0]))[0, 1]:.3f}",
    f"= {np.exp(DEALER.decode(_column([1, 1]))[0]):.2f}$",
    f"the other {PAIRS[0, 1]} are followed by {'some' if PAIRS[0, 0] else 'long'} ones",
    f"climbs to −{-GEYSER.score(_column(LONG)):.1f}",
    f"stall at −{-np.log(np.where(LONG, LONG.mean(), 1 - LONG.mean())).sum():.1f}",
]


def _unscaled(start, moves, signs, seen):
    forward = start * signs[:, seen[0]]
    for symbol in seen[1:]:
        forward = forward @ moves * signs[:, symbol]
    return np.log(forward.sum())


WRONG_FUNCTIONS = {
    "underflows": _unscaled,
    "the best path alone": lambda *case: _model(*case[:3]).decode(_column(case[3]))[0],
    "never moves": lambda start, moves, signs, seen: np.log(start @ signs[:, seen].prod(axis=1)),
    "independent symbols": lambda start, moves, signs, seen: np.log(start @ signs[:, seen]).sum(),
}
RIGHT_FUNCTIONS = [lambda *case: _model(*case[:3]).score(_column(case[3]))]
