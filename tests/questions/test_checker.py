from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import lecturekit as lk
from lecturekit.questions.hands import read_hands

CANCER = lk.exercise("cancer-positive")


@pytest.mark.parametrize(
    "answer",
    [
        *[
            "49/235",
            "0.2085",
            ".2085",
            "0,2085",
            "20.85 %",
            "2.085e−1",
            " 0.209 ",
            "0.208",
            "0.2086",
        ],
        *[Fraction(49, 235), np.float32(0.2085), np.float64(49 / 235), Decimal("0.2085")],
        np.array([0.2085]),
    ],
)
def test_right_answers(answer):
    assert CANCER.check(answer).correct


@pytest.mark.parametrize(
    ("answer", "verdict", "words"),
    [
        ("0.98", "wrong", "Which way round"),
        ("0.2074", "wrong", "round the two joint"),
        ("0.6", "wrong", "hint"),
        ("0.21", "too rough", "more digits"),
        (0.2, "too rough", "more digits"),
        ("20.85", "unclear", "Did you mean percent?"),
        ("98", "unclear", "Did you mean percent?"),
        ("−0.2", "unclear", "between 0 and 1"),
        (float("nan"), "unclear", "cannot read"),
        ("__import__('os')", "unclear", "cannot read"),
        ("1/0", "unclear", "zero"),
        ("1e999999999", "unclear", "out of range"),
        pytest.param("x" * 10**6, "unclear", "too long", id="megabyte"),
        pytest.param(10**5000, "unclear", "out of range", id="huge int"),
        ([0.2, 0.3], "unclear", "one number"),
        *[(blank, "not attempted", "Not attempted") for blank in ("", " ... ", ..., None)],
    ],
)
def test_other_answers(answer, verdict, words):
    result = CANCER.check(answer)
    assert result.verdict == verdict
    assert words in result.message
    assert "0.2085" not in result.message


def test_tolerance_is_relative():
    tiny = lk.NumberQuestion("tiny", "?", right=lambda: 0.5**100, probability=True)
    assert [tiny.check(a).correct for a in ("7.9e-31", "0", "1e-20")] == [True, False, False]


def test_an_exact_short_answer_is_right_even_if_wrong_ones_round_to_it():
    assert lk.exercise("two-heads").check("0.2").correct


def test_new_numbers_give_new_answers():
    changed = lk.exercise("coin-mle").with_numbers(heads=5, tails=0)
    assert changed.check("1").correct
    assert "count the tails" in changed.check("0").message
    assert lk.exercise("coin-mle").answer == 0.4


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(ValueError, match="Did you mean 'cancer-positive'"):
        lk.exercise("cancer-positve")


def test_a_students_function_cannot_hurt_the_checker():
    task = lk.exercise("write-update")

    def destructive(prior, likelihood):
        prior.clear()
        raise SystemExit

    assert "raises SystemExit" in task.check(destructive).message
    assert "raises TypeError" in task.check(lambda: 1).message
    assert task.check(lambda prior, likelihood: ...).verdict == "not attempted"
    assert not task.check(lambda prior, likelihood: "yes").correct
    assert task.check(task.right).correct


def test_hints_come_one_at_a_time():
    assert [CANCER.hint()[:11] for _ in range(2)] == ["Hint 1 of 2", "Hint 2 of 2"]


@pytest.mark.parametrize("text", ["12 0 5", "12,0,5", "a 12, c 5", "A: 12; C: 5", "A=12,C=5"])
def test_hands_for_options(text):
    choice = lk.exercise("curve-height")
    assert read_hands(text, choice.read_guess, "ABC") == {"A": 12, "B": 0, "C": 5}
