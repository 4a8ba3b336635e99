"""Other people's data: the right result, or a refusal that points at the entry."""

import datetime
from collections import Counter
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import lecturekit as lk

X, Y, LABELS = [1, 2, 3, 4, 5], [3, 5, 7, 9, 11], [0, 1, 0, 1, 1]
DAYS = pd.date_range("2020-01-01", periods=5)
REFUSAL = (ValueError, TypeError)
TAKING_PAIRS = {
    "fit_polynomial": lk.fit_polynomial,
    "rms_error": lk.fit_polynomial(X, Y).rms_error,
    "fit_laplace_line": lk.fit_laplace_line,
    "fit_logistic": lk.fit_logistic,
    "fit_generative": lk.fit_generative,
    "gradient_ascent": lambda x, y: lk.gradient_ascent(x, y, 0.1, 1),
    "logistic_log_likelihood": lambda x, y: lk.logistic_log_likelihood([0, 0], x, y),
    "line_by_hand": lk.labs.line_by_hand,
    "outlier": lk.labs.outlier,
    "sigmoid_by_hand": lk.labs.sigmoid_by_hand,
    "ascent": lk.labs.ascent,
    "ridge": lambda x, y: lk.labs.ridge(x, y, X, Y, 1),
    "posterior_curves": lambda x, y: lk.labs.posterior_curves(x, y, 1),
}
every_door = pytest.mark.parametrize("call", TAKING_PAIRS.values(), ids=TAKING_PAIRS)


@pytest.mark.parametrize(
    "x",
    [
        range(1, 6),
        iter(X),
        list(map(str, X)),
        [Fraction(1), Decimal(2), 3, 4.0, np.int8(5)],
        np.array(X, dtype=np.uint8)[:, None],
        pd.Series(X, dtype="Int64"),
        pd.Series(X, dtype="category"),
        pd.Index(X),
        pd.DataFrame({"x": X}),
    ],
    ids=lambda x: type(x).__name__,
)
def test_every_container_gives_the_same_line(x):
    assert lk.fit_polynomial(x, Y).coefficients == approx([1, 2])


@every_door
@pytest.mark.parametrize(
    ("x", "message"),
    [
        ([1, 2, None, 4, 5], "x must be finite, not a gap.* row 2"),
        (["1", "2", "3", " ", "5"], "x must be finite, not a gap.* row 3"),
        ([1, 2, 3, "4,5", 5], "x must hold only numbers, not '4,5' in row 3"),
        (pd.Series([1, 2, 3, pd.NA, 5], range(10, 15), "Int64"), "x .*gap.* labelled 13"),
        (pd.Series([*DAYS[:2], None, *DAYS[3:]]), "x .*gap.* labelled 2"),
        (pd.Series(DAYS), "x .*date.*2020-01-01.* labelled 0"),
        (pd.Series(DAYS.tz_localize("UTC")), "x .*date"),
        (DAYS - DAYS[0], "x .*date or time"),
        (DAYS.to_period(), "x must hold only numbers"),
        ([datetime.date(2020, 1, day) for day in X], "x .*date"),
        (np.array(X) + 1j, "x must hold only numbers"),
        (dict(zip(X, Y, strict=True)), "x must be numbers in order"),
        (set(X), "x must be numbers in order"),
    ],
)
def test_a_bad_entry_is_named_with_its_row(call, x, message):
    with pytest.raises(REFUSAL, match=message):
        call(x, LABELS)


@every_door
def test_series_are_never_paired_across_their_indexes(call):
    with pytest.raises(ValueError, match="row 0 is labelled 0 in x and 2 in y"):
        call(pd.Series(X), pd.Series(LABELS).loc[[2, 1, 4, 0, 3]])


def test_the_callers_own_argument_is_blamed():
    with pytest.raises(ValueError, match=r"^y_held .* row 1"):
        lk.labs.ridge(X, Y, [1, 2], [3, np.nan], 1)
    with pytest.raises(ValueError, match="x_held and y_held must be equally long"):
        lk.labs.ridge(X, Y, [1, 2], [3], 1)
    with pytest.raises(ValueError, match="labelled 1 of the column 'dose'"):
        lk.fit_logistic(pd.DataFrame({"age": X, "dose": [1, None, 2, 2, 1]}), LABELS)
    with pytest.raises(TypeError, match=r"likelihoods\['b'\]"):
        lk.Beliefs({"a": 1, "b": 1}).update({"a": 0.5, "b": None})
    with pytest.raises(TypeError, match="date"):
        lk.fit_polynomial(X, Y).predict(np.datetime64("2020-01-05"))


def test_features_are_matched_by_name():
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"age": rng.normal(50, 10, 60), "dose": rng.normal(2, 1, 60)})
    fit = lk.fit_logistic(table, rng.random(60) < 0.5)
    expected = 1 / (1 + np.exp(-np.c_[np.ones(60), table] @ fit.coefficients))
    shuffled = table.assign(name="Ada")[["dose", "name", "age"]]
    assert fit.predict(shuffled) == approx(expected)
    assert fit.predict(shuffled.iloc[3]) == approx(expected[3])
    with pytest.raises(ValueError, match=r"lacks \['age'\]"):
        fit.predict(table.rename(columns={"age": "height"}))


def test_a_dirichlet_takes_counts_only_in_a_known_order():
    rolls, flat = [1, 1, 1, 2, 3, 3, 3, 3, 3], lk.Dirichlet([1, 1, 1])
    for counts in (Counter(rolls), {1, 3, 5}, pd.Series(rolls).value_counts()):
        with pytest.raises(REFUSAL, match=r"^counts"):
            flat.update(counts)
        with pytest.raises(REFUSAL, match=r"^alphas"):
            lk.Dirichlet(counts)
    in_order = pd.Series(rolls).value_counts().sort_index()
    assert flat.update(in_order).mode() == approx([3 / 9, 1 / 9, 5 / 9])


def test_beliefs_take_series_by_their_labels():
    prior = lk.Beliefs(pd.Series({"fair": 3, "biased": 1}))
    assert prior.update(pd.Series({"biased": 0.6, "fair": 0.5}))["fair"] == approx(5 / 7)
    with pytest.raises(ValueError, match="more than one row for 'a'"):
        lk.Beliefs(pd.Series([1, 2], ["a", "a"]))


def test_examples_from_a_data_frame():
    space = lk.ConceptSpace({"sunny": ["yes", "no"], "windy": ["yes", "no"]})
    table = pd.DataFrame({"play": [True, False], "windy": ["no", "no"], "sunny": ["yes", "no"]})
    by_rows = [(row, row["play"]) for _, row in table.iterrows()]
    assert space.find_s(table) == space.find_s(by_rows) == lk.Rule(("yes", "no"))
    with pytest.raises(ValueError, match=r"windy .* not 'No' in row 1"):
        space.find_s(table.assign(windy=["no", "No"]))


def test_a_table_of_a_data_frame():
    frame = pd.DataFrame(
        {"year": [2019, 2020], 7: [1.5, None], "ok": [True, False], "day": DAYS[:2]}, ["a", "b"]
    )
    assert [line.split() for line in repr(lk.Table(frame)).splitlines()] == [
        ["year", "7", "ok", "day"],
        ["a", "2019", "1.5", "True", "2020-01-01"],
        ["b", "2020", "nan", "False", "2020-01-02"],
    ]
    for columns in ({"a": {1: 2}}, {"a": [1], "b": [1, 2]}, {"a": frame.ok, "b": frame.ok[::-1]}):
        with pytest.raises(REFUSAL, match=r"columns\['a'\]"):
            lk.Table(columns)


def test_labels_that_would_be_lost_are_shown_or_refused():
    assert repr(lk.Table(pd.Series([6, 6, 2]).value_counts())).split() == [
        "count",
        "6",
        "2",
        "2",
        "1",
    ]
    assert repr(lk.Table({"x": [2019.25, 2020.0]})).split() == ["x", "2019.25", "2020"]
    with pytest.raises(TypeError, match="instance"):
        lk.Rule(("large",)).matches({"size": "large"})
    with pytest.raises(ValueError, match="lacks"):
        lk.fit_logistic(pd.Series(X, name="age"), LABELS).predict(pd.DataFrame({"dose": X}))
