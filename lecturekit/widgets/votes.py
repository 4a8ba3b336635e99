"""A show of hands as rows of bars, one row for each guess. `static/card.js` draws it."""

from collections.abc import Sequence
from contextlib import suppress
from html import escape
from itertools import pairwise
from typing import Any

import numpy as np

from lecturekit.questions.hands import read_hands
from lecturekit.questions.question import Question
from lecturekit.text.markup import typeset
from lecturekit.text.writing import number

_MOST_ROWS = 8


def read_vote(question: Question, typed: str) -> dict[Any, int]:
    return read_hands(typed, question.read_guess, list(question.choices))


def vote_chart(
    question: Question, votes: Sequence[str], with_answer: bool
) -> dict[str, Any] | None:
    """Each row has a label, a count and a bar for each vote, and says if it is the answer."""
    rounds = []
    for vote in votes:
        with suppress(ValueError):  # a kept vote that the question no longer takes
            rounds.append(read_vote(question, vote))
    if not rounds:
        return None
    guesses = sorted({guess for hands in rounds for guess in hands})
    groups = [[guess] for guess in guesses] if question.choices else _grouped(guesses)
    right = [group for group in groups if with_answer and _holds_answer(question, group)]
    if with_answer and not right:
        right = [[question.answer]]
        groups = sorted(groups + right)
    totals = [sum(hands.values()) for hands in rounds]
    counts = np.array([[sum(h.get(g, 0) for g in group) for h in rounds] for group in groups])
    shares = counts / totals
    in_percent = any("%" in vote for vote in votes)
    rows = [
        {
            "label": _label(question, group, in_percent),
            "counts": counts[row].tolist(),
            "widths": (shares[row] / shares.max()).tolist(),
            "right": group in right,
        }
        for row, group in enumerate(groups)
    ]
    return {"rows": rows, "totals": totals}


def _grouped(guesses: Sequence[float]) -> list[list[float]]:
    """Neighbours are joined, the nearest first, until the rows fit on a slide."""
    gaps = sorted(range(1, len(guesses)), key=lambda i: guesses[i - 1] - guesses[i])
    cuts = [0, *sorted(gaps[: _MOST_ROWS - 1]), len(guesses)]
    return [list(guesses[start:end]) for start, end in pairwise(cuts)]


def _holds_answer(question: Question, group: Sequence[Any]) -> bool:
    is_right = len(group) == 1 and Question.check(question, str(group[0])).correct
    return is_right or group[0] <= question.answer <= group[-1]


def _label(question: Question, group: Sequence[Any], in_percent: bool) -> str:
    if question.choices:
        return f"<b>{group[0]}</b> {typeset(question.choices[group[0]])}"
    ends = [f"{number(100 * end, 4)}%" if in_percent else number(end, 4) for end in group]
    return escape(" to ".join(dict.fromkeys([ends[0], ends[-1]])))
