"""Every question of the course."""

import math
from fractions import Fraction as F

import numpy as np
import pytest

import lecturekit as lk
from lecturekit.exercises.catalogue import by_name


def of_kind(kind):
    chosen = {name: q for name, q in by_name().items() if isinstance(q, kind)}
    return pytest.mark.parametrize("question", chosen.values(), ids=chosen)


# Worked out on paper, or published.
ANSWERS = {
    "coin-mle": F(2, 5),
    "sequence-probability": F(9 * 343, 10**5),
    "drawing-pin": F(27, 40),
    "halve-the-scatter": 40,
    "tosses-needed": 525,
    "five-heads": 0,
    "wait-for-a-head": F(5, 17),
    "imaginary-tosses": F(10, 15),
    "posterior-mean": F(12, 21),
    "beta-map": F(12, 19),
    "heads-to-convince": 58,
    "gap-later": F(1, 110),
    "weight-of-data": F(15, 25),
    "blend": F(18, 40),
    "outlast-a-prior": 1200,
    "map-bias": F(18, 26) - F(4, 5),
    "cancer-positive": F(49, 235),
    "cough-or-fever": F(47, 100),
    "flagged-mail": F(22, 100),
    "second-positive": F(2401, 2680),
    "false-alarm-budget": F(9, 760),
    "fair-after-head": F(5, 7),
    "three-coins": F(24, 51),
    "seventy-heads": 0.00689808,
    "odds-to-probability": F(2, 5),
    "heads-to-switch": next(n for n in range(99) if F(7, 5) ** n > 49),
    "still-says-fair": sum(
        math.comb(100, h) * F(3, 5) ** h * F(2, 5) ** (100 - h)
        for h in range(101)
        if F(6, 5) ** h * F(4, 5) ** (100 - h) < 3
    ),
    "sum-of-squares": 14,
    "slope-by-hand": F(19, 14),
    "ml-sigma": 4 / 5**0.5,
    "tall-parents": 23.94153 + 0.64629 * 71.5,
    "two-thermometers": 11,
    "two-heads": F(1, 5),
    "next-launch": F(1, 13),
    "one-of-each": F(20, 56),
    "gibbs-error": F(8, 25),
    "spinner": F(7, 17),
    "count-rules": 61,
    "after-one-card": 8,
    "survivor-posterior": F(1, 12),
    "noisy-odds": 64,
    "cold-launch": 1 / (1 + math.exp(-15.0429 + 0.23216 * 31)),
    "survival-chance": 1 / (1 + math.exp(-0.8)),
    "cross-entropy": -math.log(0.9 * 0.7 * 0.4),
    "one-update": F(1, 5),
    "generative-boundary": 5 + 1.5 * math.log(4),
    "ridge-lambda": F(9, 4),
    "one-weight": F(15, 10),
    "predictive-sd": 5.44**0.5,
}


@of_kind(lk.NumberQuestion)
def test_a_number_question(question):
    assert question.answer == pytest.approx(float(ANSWERS[question.name]), rel=1e-5)
    assert question.answer_text() in question.solution()
    assert question.check(question.answer_text().replace(",", "")).correct
    for digits in (2, 3, 4, 6):
        rounded = f"{question.answer:#.{max(digits, len(str(int(question.answer))))}g}"
        assert question.check(rounded).verdict in ("right", "too rough")
    wrong = question.wrong_answers()
    assert len(wrong) == len(question.wrong) > 0
    for reply, value in wrong.items():
        assert reply in question.check(value).message
        assert reply in question.check(f"{value:#.4g}").message
        for digits in (1, 2, 3):
            typed = f"{value:.{digits}g}"
            assert not question.check(typed) or float(typed) == pytest.approx(question.answer)


@of_kind(lk.ChoiceQuestion)
def test_a_choice_question(question):
    assert len(set(question.options.values())) == len(question.options) >= 3
    for (letter, text), reply in zip(
        question.choices.items(), question.options.values(), strict=True
    ):
        for feedback in (question.check(letter.lower()), question.check(text)):
            assert feedback.correct == question.solution().startswith(letter)
            assert question.filled(reply) in feedback.message


@of_kind(lk.FunctionQuestion)
def test_a_function_question(question):
    namespace = {"np": np}
    exec(question.solution()[question.solution().index("def ") :], namespace)
    assert question.check(namespace[question.right.__name__]).correct
    for reply, method in question.wrong.items():
        feedback = question.check(method)
        assert not feedback.correct
        assert reply in feedback.message


@of_kind(object)
def test_wording_is_filled_in(question):
    assert question.hints
    texts = [repr(question), *map(question.hint_text, range(len(question.hints)))]
    if not callable(question.answer):
        texts.append(question.solution())
    assert "{" not in "".join(texts)
    assert question.solution_text() not in repr(question)


def test_the_model_functions_against_other_routes():
    def model(name):
        return lk.exercise(name).right

    x, y, table = np.array([0.0, 1, 3]), np.array([1, 0, 1]), np.array([[1.0, 2], [0, 1], [3, 1]])
    slopes = [
        (
            lk.logistic_log_likelihood(np.add([0.2, 0.5], step), x, y)
            - lk.logistic_log_likelihood(np.subtract([0.2, 0.5], step), x, y)
        )
        / 2e-6
        for step in 1e-6 * np.eye(2)
    ]
    stacked = np.linalg.lstsq(np.vstack([table, 0.5 * np.eye(2)]), np.r_[y, 0, 0])[0]
    for found, expected in [
        (model("write-log-likelihood")(0.4, 4, 6), math.log(0.4**4 * 0.6**6)),
        (model("write-map")(0, 1, 0.2, 0.3), 0),
        (model("write-mse")(0.3, 12, 4, 2), sum(lk.coin_error(0.3, 12, lk.Beta(4, 2)))),
        (model("write-bayes")(0.008, 0.98, 0.97, False), 1 / 6015),
        (model("write-update")({1: 0.75, 2: 0.25}, {1: 0.5, 2: 0.6})[1], 5 / 7),
        (model("write-line")(x, y), np.polyfit(x, y, 1)[::-1]),
        (model("write-monte-carlo")(np.array([0.5, 1]), 2), 7 / 8),
        (model("write-gradient")(0.2, 0.5, x, y), slopes),
        (model("write-ridge")(table, y, 1, 2), stacked),
    ]:
        assert found == pytest.approx(expected)
    assert model("write-find-s")([(("a", "b"), True), (("a", "c"), True)]) == ("a", "?")
