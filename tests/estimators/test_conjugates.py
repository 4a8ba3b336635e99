"""The Gamma and the Normal, against SciPy, mpmath and sums on a grid."""

import mpmath
import numpy as np
import pytest
from pytest import approx
from scipy import stats

import lecturekit as lk


@pytest.mark.parametrize(("shape", "rate"), [(0.3, 2), (1, 1), (123, 201), (999, 1e-3), (1001, 7)])
def test_a_gamma(shape, rate):
    ours, theirs = lk.Gamma(shape, rate), stats.gamma(shape, scale=1 / rate)
    places = np.r_[-1, 0, theirs.ppf([1e-9, 0.1, 0.5, 0.999])]
    assert ours.pdf(places) == approx(theirs.pdf(places), rel=1e-9)
    assert (ours.mean(), ours.sd(), *ours.interval(0.9)) == approx(
        (theirs.mean(), theirs.std(), *theirs.interval(0.9)), rel=1e-9
    )
    assert ours.interval(1) == (0, np.inf)
    assert (ours.pdf(ours.mode()) >= theirs.pdf(places)).all()


def test_a_gamma_keeps_its_digits_after_many_events():
    ours, place = lk.Gamma(1, 1).update(10**14, 10**14), 1 + 2**-24
    with mpmath.workdps(50):
        k = mpmath.mpf(10**14 + 1)
        log = k * mpmath.log(k) + (k - 1) * mpmath.log(place) - k * place - mpmath.loggamma(k)
        assert ours.pdf(place) == approx(float(mpmath.exp(log)), rel=1e-7)


def test_the_updates_are_bayes_rule():
    grid, counts, readings = np.linspace(1e-6, 12, 200_001), [3, 0, 5], [2.0, 4.0, 7.5]
    for posterior, product in [
        (
            lk.Gamma(4, 2).update(sum(counts), 3),
            stats.gamma.pdf(grid, 4, scale=0.5) * stats.poisson.pmf(counts, grid[:, None]).prod(1),
        ),
        (
            lk.Normal(6, 1).update(readings, 2),
            stats.norm.pdf(grid, 6, 1) * stats.norm.pdf(readings, grid[:, None], 2).prod(1),
        ),
    ]:
        assert posterior.pdf(grid) == approx(product / np.trapezoid(product, grid), abs=1e-8)


def test_a_normal_and_its_edges():
    normal = lk.Normal(-3, 0.5)
    assert normal.interval(0.8) == approx(stats.norm.interval(0.8, -3, 0.5))
    assert (normal.update([], 1), normal.mode(), normal.pdf(1e300)) == (normal, -3, 0)
    vague = lk.Normal(1e9, 1e200).update([1e-150, 3e-150], noise_sd=1e-150)
    assert (vague.mean(), vague.sd()) == approx((2e-150, 1e-150 / 2**0.5), rel=1e-12, abs=0)
    assert lk.Gamma(2, 3).update(0, 0) == lk.Gamma(2, 3)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lk.Gamma(0, 1), "shape"),
        (lambda: lk.Gamma(1, 1).update(2.5, 1), "events"),
        (lambda: lk.Gamma(1, 1).update(2, 0), "exposure"),
        (lambda: lk.Gamma(1, 1).update(0, -1), "exposure"),
        (lambda: lk.Normal(np.nan, 1), "mu"),
        (lambda: lk.Normal(0, 1).update([1, None], 1), "measurements .* row 1"),
        (lambda: lk.Normal(0, 1).update([1], 0), "noise_sd"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
