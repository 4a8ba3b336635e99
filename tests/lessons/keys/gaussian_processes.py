import numpy as np
from scipy import stats
from sklearn.gaussian_process import GaussianProcessRegressor, kernels

import lecturekit as lk


def _fit(x, y, length, tau, sigma):
    kernel = tau**2 * kernels.RBF(length) + kernels.WhiteKernel(sigma**2)
    return GaussianProcessRegressor(kernel, optimizer=None).fit(np.c_[x], y)


def _forecast(x, y, place, length, tau, sigma, level=np.mean):
    mean, sd = _fit(x, y - level(y), length, tau, sigma).predict([[place]], return_std=True)
    return level(y) + mean[0], sd[0]


def _one_point(tau, sigma, k, y=0.0):
    place = np.sqrt(-2 * np.log(k / tau**2))
    mean, sd = _forecast([0], np.array([y]), place, 1, tau, sigma, lambda _: 0)
    return mean, np.sqrt(sd**2 - sigma**2)


ANSWERS = {
    "kernel-value": 9 * stats.norm.pdf(3, scale=2) / stats.norm.pdf(0, scale=2),
    "far-from-data": "It falls back to 0",
    "one-point-mean": _one_point(3, 2, 6, 5.0)[0],
    "one-point-sd": _one_point(3, 1, 8)[1],
    "band-and-heights": "They are equally wide",
    "cubic-cost": 40,
}
CRASH, LONDON = lk.datasets.crash(), lk.datasets.christenings()
TIME, HEIGHTS = CRASH.time, CRASH.acceleration - CRASH.acceleration.mean()
FITS = {length: _fit(TIME, HEIGHTS, length, HEIGHTS.std(), 22) for length in range(3, 9)}
BEST = max(FITS, key=lambda length: FITS[length].log_marginal_likelihood())
MISSES = HEIGHTS - FITS[BEST].predict(np.c_[TIME])
PROSE = [
    f"= {_one_point(1, 0.5, 0.61, 2.0)[0]:.2f}$, and variance",
    f"= {_one_point(1, 0.5, 0.61)[1] ** 2:.2f}$",
    f"the best length is {BEST} ms",
    f"miss the curve by about {MISSES[TIME < 14].std():.0f}",
    f"until 40 ms by about {MISSES[(TIME >= 14) & (TIME < 40)].std():.0f}",
    f"the truth was {(LONDON.boys + LONDON.girls)[-1] / 1000:.0f}",
]

WRONG_FUNCTIONS = {
    "not centred": lambda *case: _forecast(*case, level=lambda _: 0),
    "σ for σ²": lambda *case: _forecast(*case[:5], np.sqrt(case[5])),
    "τ for τ²": lambda *case: _forecast(*case[:4], np.sqrt(case[4]), case[5]),
    "no 2 in the exponent": lambda *case: _forecast(*case[:3], case[3] / np.sqrt(2), *case[4:]),
}
RIGHT_FUNCTIONS = [_forecast]
