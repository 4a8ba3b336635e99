"""Every question of the course."""

import math

import numpy as np
import pytest

import lecturekit as lk
from lecturekit.lessons.catalogue import by_name
from tests.lessons.keys import ANSWERS


def of_kind(kind):
    chosen = {name: q for name, q in by_name().items() if isinstance(q, kind)}
    return pytest.mark.parametrize("question", chosen.values(), ids=chosen)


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
    assert ANSWERS[question.name] in question.choices.values()
    assert len(set(question.options.values())) == len(question.options) >= 3
    for (letter, text), reply in zip(
        question.choices.items(), question.options.values(), strict=True
    ):
        for feedback in (question.check(letter.lower()), question.check(text)):
            assert feedback.correct == (text == ANSWERS[question.name])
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
