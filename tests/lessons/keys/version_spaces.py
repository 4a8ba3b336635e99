from fractions import Fraction as F

import lecturekit as lk

ANSWERS = {
    "count-rules": 61,
    "after-one-card": 8,
    "survivor-posterior": F(1, 12),
    "is-find-s-map": "One of six MAP hypotheses",
    "one-wrong-label": "No rule is left",
    "noisy-odds": 64,
}


PROSE = [
    f"give {4 * 3**5 + 1} rules",
    f"{len(lk.datasets.o_rings())} shuttle flights",
]


def _until_a_loser(examples):
    labels = [wins for _, wins in examples] + [True, False]
    return RIGHT_FUNCTIONS[0](examples[: labels.index(False, labels.index(True))])


def _from(choose, same=lambda seen, cards: len(set(seen)) == 1):
    def find_s(examples):
        winners = [card for card, wins in examples if wins]
        if not winners:
            return None
        cards = choose(
            winners, [card for card, _ in examples[examples.index((winners[0], True)) :]]
        )
        return tuple(seen[0] if same(seen, cards) else "?" for seen in zip(*cards, strict=True))

    return find_s


WRONG_FUNCTIONS = {
    "later losers too": _from(lambda winners, later: later),
    "stops at a loser": _until_a_loser,
    "last two winners": _from(lambda winners, later: winners[-2:]),
    "first two winners": _from(lambda winners, later: winners[:2]),
    "first and last winner": _from(lambda winners, later: [winners[0], winners[-1]]),
    "a value in any place": _from(
        lambda w, _: w, lambda seen, cards: all(seen[0] in c for c in cards)
    ),
}
RIGHT_FUNCTIONS = [_from(lambda winners, later: winners)]
