import dataclasses
import math
from fractions import Fraction

import mpmath
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import lecturekit as lk

shapes = st.floats(0.1, 300)


@pytest.mark.parametrize(("a", "b"), [(0.5, 5.5), (0.25, 1.25), (0.5, 1), (1, 3)])
def test_peaks_at_the_ends(a, b):
    assert (lk.Beta(a, b).mode(), lk.Beta(b, a).mode()) == (0, 1)


@pytest.mark.parametrize(
    ("a", "b", "why"), [(1, 1, "flat"), (0.5, 0.5, "both"), (0.2, 0.9, "both")]
)
def test_no_single_peak(a, b, why):
    with pytest.raises(lk.NoEstimate, match=why):
        lk.Beta(a, b).mode()


def _density(a, b, theta):
    theta = mpmath.mpf(theta)
    return theta ** (a - 1) * (1 - theta) ** (b - 1) / mpmath.beta(a, b)


@given(shapes, shapes, st.floats(0.01, 0.99))
def test_density_against_mpmath(a, b, theta):
    assert lk.Beta(a, b).pdf(theta) == approx(float(_density(a, b, theta)), rel=1e-9, abs=1e-300)


@pytest.mark.parametrize(("a", "b"), [(6, 8), (0.1, 0.5), (1000, 9090), (9090, 1000), (1, 1)])
def test_interval_against_mpmath(a, b):
    masses = [mpmath.betainc(a, b, 0, end, regularized=True) for end in lk.Beta(a, b).interval()]
    assert [float(mass) for mass in masses] == approx([0.025, 0.975], rel=1e-9)


def test_a_billion_tosses():
    posterior = lk.Beta(1, 1).update(4 * 10**8, 6 * 10**8)
    reach = 1.959964 * math.sqrt(0.24 / 10**9)
    assert posterior.interval() == approx((0.4 - reach, 0.4 + reach), abs=1e-8)
    with mpmath.workdps(40):
        peak = float(_density(posterior.alpha, posterior.beta, 0.4))
    assert posterior.pdf(0.4) == approx(peak, rel=1e-5)
    assert posterior.predictive(2) == approx([0.36, 0.48, 0.16], rel=1e-8)


def test_laplace_births():
    assert lk.Beta(1, 1).update(241_945, 251_527).above(0.5) == approx(1.146e-42, rel=1e-3, abs=0)


@given(st.integers(1, 30), st.integers(1, 30), st.integers(0, 12))
def test_predictive_against_the_urn(a, b, n):
    chances = [Fraction(1)]
    for done in range(n):
        head = [p * Fraction(a + h, a + b + done) for h, p in enumerate(chances)]
        tail = [p - q for p, q in zip(chances, head, strict=True)]
        chances = [p + q for p, q in zip([*tail, 0], [0, *head], strict=True)]
    assert lk.Beta(a, b).predictive(n) == approx([float(p) for p in chances], rel=1e-11)


def test_centre_and_strength_land_exactly_on_1():
    assert lk.Beta.centred(0.9, 10) == lk.Beta(9, 1)


def test_is_immutable_and_checked():
    with pytest.raises(dataclasses.FrozenInstanceError):
        lk.Beta(2, 2).alpha = 3
    for bad in (0, -1, math.nan, math.inf):
        with pytest.raises(ValueError, match="beta must"):
            lk.Beta(1, bad)


def test_dirichlet_with_two_faces_is_the_beta():
    for a, b in [(2, 5), (0.5, 1), (3, 0.2)]:
        assert lk.Dirichlet([a, b]).mode()[0] == approx(lk.Beta(a, b).mode())
    assert lk.Dirichlet([2, 2, 2]).update([3, 1, 0]).mean() == approx([5 / 10, 3 / 10, 2 / 10])
    for alphas in ([1, 1, 1], [0.5, 2, 3]):
        with pytest.raises(lk.NoEstimate):
            lk.Dirichlet(alphas).mode()


def test_monte_carlo_closes_on_the_exact_value():
    estimates = lk.monte_carlo_streak(lk.Beta(6, 8), heads=2, draws=10**5, seed=1)
    assert estimates[-1] == approx(1 / 5, abs=0.002)


@pytest.mark.parametrize(
    ("a", "b"), [(10**15, 10**15), (10**10, 10**15), (2, 10**15), (1, 10**15), (10**7, 3.5)]
)
def test_the_density_at_the_largest_counts(a, b):
    shape = lk.Beta(a, b)
    for theta in (shape.mean(), shape.mean() + 1.5 * shape.sd()):
        with mpmath.workdps(60):
            expected = float(_density(a, b, theta))
        assert shape.pdf(theta) == approx(expected, rel=1e-6)
    assert a == 1 or shape.pdf([0, 1]).tolist() == [0, 0]


@pytest.mark.parametrize("prior", [(1, 1), (0.5, 3), (50, 50), (3e12, 1e12), (1e-8, 1e-8)])
@pytest.mark.parametrize("tosses", [(0, 0), (4, 6), (140, 110), (0, 10**6)])
def test_log_evidence_against_mpmath(prior, tosses):
    with mpmath.workdps(60):
        a, b = map(mpmath.mpf, prior)
        expected = float(mpmath.log(mpmath.beta(a + tosses[0], b + tosses[1]) / mpmath.beta(a, b)))
    assert lk.Beta(*prior).log_evidence(*tosses) == pytest.approx(expected, rel=1e-7, abs=1e-7)
