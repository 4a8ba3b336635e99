import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, stats
from statsmodels.discrete.discrete_model import Logit

import lecturekit as lk

FLIGHTS = lk.datasets.o_rings()
X, Y = FLIGHTS.temperature, FLIGHTS.distress
Z = (X - X.mean()) / X.std()


def test_the_published_o_ring_fit():
    assert (len(Y), Y.sum()) == (23, 7)
    fit = lk.fit_logistic(X, Y)
    assert fit.coefficients == approx([15.0429, -0.23216], abs=5e-5)
    assert fit.predict(31) == approx(0.9996, abs=5e-5)


@pytest.mark.parametrize("seed", range(8))
def test_unscaled_features_against_statsmodels(seed):
    rng, features = np.random.default_rng(seed), 1 + seed % 4
    z = rng.normal(size=(400, features))
    y = z @ rng.normal(size=features) + rng.logistic(size=400) > 1
    x = (z + rng.uniform(-300, 300, features)) * 10.0 ** rng.integers(-4, 6, features)
    reference = Logit(y * 1, np.c_[np.ones(400), x]).fit(disp=0, maxiter=200)
    fit = lk.fit_logistic(x, y)
    assert fit.coefficients == approx(reference.params, rel=1e-6)
    assert fit.predict(x) == approx(reference.predict(), rel=1e-6)


@given(st.lists(st.tuples(st.integers(0, 5), st.booleans()), min_size=1, max_size=10))
def test_an_mle_exists_exactly_when_the_classes_overlap(cases):
    x, y = np.transpose(cases)
    ones, zeros = x[y == 1], x[y == 0]
    if len(ones) and len(zeros) and ones.min() < zeros.max() and zeros.min() < ones.max():
        misses = y - lk.fit_logistic(x, y).predict(x)
        assert [misses.sum(), misses @ x] == approx([0, 0], abs=1e-8)
    else:
        with pytest.raises(lk.NoEstimate, match="prior_sd"):
            lk.fit_logistic(x, y)
        assert np.abs(lk.fit_logistic(x, y, prior_sd=1).weights).max() < 3


def test_partial_separation_by_one_feature_of_several():
    rng = np.random.default_rng(0)
    x, y = np.c_[rng.normal(size=5000), np.arange(5000) < 2], rng.random(5000) < 0.5
    y[:2] = True
    with pytest.raises(lk.NoEstimate, match="separates"):
        lk.fit_logistic(x, y)


def test_a_far_point_or_a_narrow_overlap_is_not_separation():
    near = lk.fit_logistic([0, 1, 2, 3], [0, 1, 0, 1]).coefficients
    assert lk.fit_logistic([0, 1, 2, 3, 1e6], [0, 1, 0, 1, 1]).coefficients == approx(near)
    x, y = np.arange(1000.0), np.arange(1000) >= 500
    y[[499, 500]] = True, False
    assert lk.fit_logistic(x, y).predict(499.5) == approx(0.5)


def test_the_map_fit_against_a_plain_search():
    def loss(w):
        chances = stats.logistic.cdf(w[0] + w[1] * Z)
        return -stats.bernoulli.logpmf(Y, chances).sum() - stats.norm.logpdf(w, 0, 0.8).sum()

    best = optimize.minimize(loss, [0, 0], method="Nelder-Mead", tol=1e-10).x
    for x in (X, (X - 32) / 1.8):
        assert lk.fit_logistic(x, Y, prior_sd=0.8).weights == approx(best, abs=1e-6)


def test_the_update_needs_standardised_features():
    assert lk.gradient_ascent(Z, Y, 0.2, 40)[-1] == approx(lk.fit_logistic(Z, Y).coefficients, 1e-5)
    assert lk.gradient_ascent(X, Y, 5e-5, 10_000)[-1, 0] < 1
    assert np.ptp(lk.gradient_ascent(X, Y, 1e-4, 10_000)[-2:, 1]) > 0.01  # it bounces


def test_the_generative_fit_is_bayes_rule():
    means = np.array([X[Y == 0].mean(), X[Y == 1].mean()])
    joint = stats.norm.pdf(60, means, np.std(X - means[Y])) * [16 / 23, 7 / 23]
    assert lk.fit_generative(X, Y).predict(60) == approx(joint[1] / joint.sum())


def test_labels_must_be_0_or_1():
    with pytest.raises(ValueError, match="only 0 and 1, not 2"):
        lk.fit_logistic([1, 2, 3], [1, 2, 1])


@pytest.mark.parametrize(
    "convert",
    [
        lambda c: c + 273.15,
        lambda c: 1.8 * c + 32,
        lambda c: (c + 273.15).astype(np.float32),
        lambda c: np.array([float(f"{value:.12g}") for value in (c + 1000) / 3]),
        lambda c: np.resize([0.3, 0.1 + 0.2], 10),
    ],
    ids=["kelvin", "Fahrenheit", "float32", "12 digits", "constant but for rounding"],
)
def test_one_quantity_in_two_units_has_no_mle(convert):
    celsius = np.array([36.4, 36.6, 36.9, 37.1, 37.2, 37.5, 37.8, 38.3, 36.7, 37.0])
    with pytest.raises(lk.NoEstimate, match="mix of the others"):
        lk.fit_logistic(np.c_[celsius, convert(celsius)], [0, 1, 0, 0, 1, 1, 0, 1, 0, 1])


def test_a_year_and_its_square_are_not_collinear():
    rng = np.random.default_rng(0)
    years, y = rng.integers(2000, 2021, 200), rng.random(200) < 0.5
    centred = np.vander(years - 2010, 3)
    expected = Logit(y * 1, centred).fit(disp=0).predict()
    assert lk.fit_logistic(np.c_[years, years**2], y).predict(np.c_[years, years**2]) == approx(
        expected
    )
