import math

import numpy as np
import pytest
from scipy import stats
from scipy.special import expit, log_expit

import lecturekit as lk


def beta_6_8(theta):
    return 5 * math.log(theta) + 7 * math.log1p(-theta) - 5000 if 0 < theta < 1 else -math.inf


def assert_within_monte_carlo_error(values, expected):
    """The error is judged from the means of 40 batches, as the draws are correlated."""
    means = np.reshape(values, (40, -1)).mean(axis=1)
    assert abs(means.mean() - expected) < 4 * stats.sem(means) < 0.1 * max(abs(expected), 0.2)


def test_the_mean_and_the_quantiles_of_a_beta_whose_constant_underflows():
    samples = lk.metropolis(beta_6_8, start=0.5, step=0.3, draws=60_000, seed=0).samples
    assert_within_monte_carlo_error(samples, 3 / 7)
    for share in (0.025, 0.5, 0.975):
        assert_within_monte_carlo_error(samples < stats.beta(6, 8).ppf(share), share)


def test_the_o_rings_against_a_fine_grid():
    flights = lk.datasets.o_rings()
    x, signs = flights.temperature, 2 * flights.distress - 1
    z, cold = stats.zscore(x), (31 - x.mean()) / x.std()

    def log_posterior(w):
        scores = w[..., :1] + w[..., 1:] * z
        return log_expit(signs * scores).sum(-1) - (w**2).sum(-1) / 50

    grid = np.stack(np.meshgrid(np.linspace(-7, 4, 200), np.linspace(-10, 4, 200)), -1)
    weights = np.exp(log_posterior(grid)) / np.exp(log_posterior(grid)).sum()
    samples = lk.metropolis(log_posterior, [-1, -2], [1, 1.4], 40_000, seed=1).samples
    for quantity in (lambda w: w[..., 0], lambda w: w[..., 1], lambda w: expit(w @ [1, cold])):
        assert_within_monte_carlo_error(quantity(samples), (weights * quantity(grid)).sum())


def test_a_refusal_repeats_the_value_and_a_longer_chain_begins_alike():
    chain, longer = (lk.metropolis(beta_6_8, 0.5, 0.3, draws, seed=3) for draws in (500, 900))
    before = np.r_[0.5, chain.samples[:-1]]
    assert (chain.samples == np.where(chain.accepted, chain.proposals, before)).all()
    assert chain.acceptance == np.mean(chain.samples != before)
    assert (longer.samples[:500] == chain.samples).all()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"start": 2}, "density is 0 at start=2"),
        ({"step": 0}, "step must be above 0"),
        ({"step": [1, 2]}, "shapes"),
        ({"draws": 10**9}, "draws must be a whole number from 1 to 10,000,000"),
        ({"log_density": lambda t: math.log(t * (1 - t))}, "failed at .*return -np.inf"),
        ({"log_density": lambda t: math.nan}, "gave nan"),
        ({"log_density": lambda t: None}, "one number"),
    ],
)
def test_refusals(changes, cause):
    usual = {"log_density": beta_6_8, "start": 0.5, "step": 0.5, "draws": 99, "seed": 0}
    with pytest.raises((ValueError, TypeError), match=cause):
        lk.metropolis(**usual | changes)
