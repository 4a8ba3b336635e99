import numpy as np
import pytest
from pytest import approx
from sklearn.gaussian_process import GaussianProcessRegressor, kernels

import lecturekit as lk

CRASH = lk.datasets.crash()


@pytest.mark.parametrize(("length", "signal", "noise"), [(5, 45, 22), (0.3, 10, 1), (400, 1e3, 5)])
def test_against_scikit_learn(length, signal, noise):
    x, y, grid = CRASH.time, CRASH.acceleration, np.linspace(-20, 90, 2500)
    kernel = signal**2 * kernels.RBF(length) + kernels.WhiteKernel(noise**2)
    theirs = GaussianProcessRegressor(kernel, optimizer=None).fit(x[:, None], y - y.mean())
    mean, sd = theirs.predict(grid[:, None], return_std=True)
    ours = lk.fit_gaussian_process(x, y, length=length, signal_sd=signal, noise_sd=noise)
    assert ours.predict(grid) == approx(mean + y.mean(), abs=1e-5)
    assert ours.predictive_sd(grid) == approx(sd)
    assert ours.curve_sd(grid) ** 2 == approx(sd**2 - noise**2, abs=1e-6)
    assert ours.log_evidence == approx(theirs.log_marginal_likelihood())


def test_units_do_not_matter():
    x, y = CRASH.time, CRASH.acceleration
    usual = lk.fit_gaussian_process(x, y, 5, 45, 22)
    scaled = lk.fit_gaussian_process(1e9 + 1e3 * x, 1e-170 * y, 5e3, 45e-170, 22e-170)
    assert 1e170 * scaled.predict(1e9 + 2e4) == approx(usual.predict(20))
    assert scaled.log_evidence == approx(usual.log_evidence + len(x) * 170 * np.log(10))


def test_refusals():
    with pytest.raises(ValueError, match="up to 2,000 points, not 100,000"):
        lk.fit_gaussian_process(np.arange(10**5), np.arange(10**5), 1, 1, 1)
    with pytest.raises(lk.NoEstimate, match="Raise noise_sd"):
        lk.fit_gaussian_process([1, 1, 2], [0, 1, 2], 1, 1, noise_sd=1e-9)
    with pytest.raises(ValueError, match="length must be"):
        lk.fit_gaussian_process([1, 2], [0, 1], length=0, signal_sd=1, noise_sd=1)
