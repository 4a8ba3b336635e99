import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import lecturekit as lk


def exact_fit(x, y, degree):
    """Solve the normal equations in fractions."""
    powers = np.array([[Fraction(v) ** k for k in range(degree + 1)] for v in x.tolist()])
    rows = powers.T @ np.column_stack([powers, [Fraction(v) for v in y.tolist()]])
    for i in range(degree + 1):
        rows[i] /= rows[i, i]
        for j in set(range(degree + 1)) - {i}:
            rows[j] -= rows[j, i] * rows[i]
    return rows[:, -1], powers @ rows[:, -1]


@pytest.mark.parametrize(
    ("start", "step", "degree"), [(-9, 0.125, 10), (1990, 1, 6), (1e6, 5e4, 3)]
)
def test_ill_conditioned_coefficients_against_fractions(start, step, degree):
    x, y = start + step * np.arange(40.0), np.random.default_rng(0).normal(size=40)
    coefficients, fitted = exact_fit(x, y, degree)
    fit = lk.fit_polynomial(x, y, degree)
    assert fit.coefficients == approx(coefficients.astype(float), rel=1e-9, abs=0)
    assert fit.sigma == approx(math.sqrt(np.mean((y - fitted.astype(float)) ** 2)))


@pytest.mark.parametrize("points", [21, 82])
def test_predictions_at_degree_20_on_years(points):
    london = lk.datasets.christenings()[:points]
    x, y = london.year, london.boys / 1000
    assert lk.fit_polynomial(x, y, 20).predict(x) == approx(exact_fit(x, y, 20)[1].astype(float))


def test_galton_from_pandas():
    table = pd.DataFrame(lk.datasets.galton()).sample(frac=1, random_state=0)
    fit = lk.fit_polynomial(table["parent"], table["child"], degree=1)
    assert fit.coefficients == approx([23.94153, 0.64629], abs=5e-6)


def test_ridge_and_its_band_against_a_gaussian_process():
    rng = np.random.default_rng(1)
    x, y, new = rng.uniform(1990, 2020, 6), rng.normal(size=6), np.array([1985.0, 2000, 2030])
    powers = ((np.r_[x, new] - x.mean()) / x.std())[:, None] ** np.arange(1, 8)
    features = (powers - powers[:6].mean(0)) / powers[:6].std(0)
    kernel = 1e7 + 0.7**2 * features @ features.T + 0.3**2 * np.eye(9)
    gain = np.linalg.solve(kernel[:6, :6], kernel[:6, 6:]).T
    fit = lk.fit_polynomial(x, y, 7, prior_sd=0.7, noise_sd=0.3)
    assert fit.predict(new) == approx(gain @ y, rel=1e-5)
    variance = np.diag(kernel[6:, 6:] - gain @ kernel[:6, 6:])
    assert fit.predictive_sd(new) ** 2 == approx(variance, rel=1e-5)
    assert fit.sample_curves(new, 40_000, seed=0).var(0) + 0.3**2 == approx(variance, rel=0.03)


@given(st.floats(1e-3, 1e3), st.floats(-2000, 2000), st.integers(0, 12))
def test_the_prior_ignores_the_unit_of_x_and_the_level_of_y(scale, shift, degree):
    x, y = np.arange(9.0), np.sin(np.arange(9.0))
    plain = lk.fit_polynomial(x, y, degree, prior_sd=1, noise_sd=0.2).predict(x)
    moved = lk.fit_polynomial(scale * x + shift, y + 100, degree, prior_sd=1, noise_sd=0.2)
    assert moved.predict(scale * x + shift) == approx(plain + 100)


def test_log_likelihood_against_scipy():
    errors = [0.3, -2, 1.1]
    assert lk.gaussian_log_likelihood(errors, 1.7) == approx(
        stats.norm.logpdf(errors, 0, 1.7).sum()
    )


@pytest.mark.parametrize("x", [[], [1], [2, 2, 2], [0.1, 0.1, 0.1], [0.3, 0.1 + 0.2]])
def test_too_few_points(x):
    for fit in (lk.fit_polynomial, lk.fit_laplace_line):
        with pytest.raises(lk.NoEstimate):
            fit(x, range(len(x)))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"x": [1, 2, math.nan]}, "x must be finite.*row 2"),
        ({"y": np.ma.array([1, 2, 3], mask=[0, 1, 0])}, "y must be finite"),
        ({"y": [1, 2]}, "3 and 2"),
        ({"degree": 1.5}, "degree"),
        ({"prior_sd": 1}, "noise_sd"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        lk.fit_polynomial(**{"x": [1, 2, 3], "y": [1, 2, 4], **arguments})


def test_a_curve_through_every_point_has_no_training_error():
    x, y = np.linspace(0, 1, 15), np.random.default_rng(0).normal(size=15)
    assert lk.fit_polynomial(x, y, 14).rms_error(x, y) == 0
