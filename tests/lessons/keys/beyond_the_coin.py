from fractions import Fraction as F

import numpy as np
from scipy import optimize, stats

import lecturekit as lk


def _peak(log_likelihood, low=1e-6, high=50):
    options = {"bounds": (low, high), "options": {"xatol": 1e-12}}
    return optimize.minimize_scalar(lambda theta: -log_likelihood(theta), **options).x


ANSWERS = {
    "quiet-year": stats.poisson.pmf(0, 0.61),
    "calls-a-minute": _peak(lambda rate: stats.poisson.logpmf(range(4), rate) @ [14, 17, 6, 3]),
    "bulbs": _peak(
        lambda rate: (
            stats.expon.logpdf([3, 8, 14], scale=1 / rate).sum()
            + stats.expon.logsf(15, scale=1 / rate)
        )
    ),
    "gaussian-variance": F(62, 4),
    "bus-interval": stats.uniform.fit([2, 9, 4, 7, 6], floc=0)[1],
    "power-family": _peak(lambda theta: stats.powerlaw.logpdf([0.5, 0.8, 0.9], theta).sum()),
    "gamma-map": _peak(
        lambda rate: (
            stats.gamma.logpdf(rate, 4, scale=1 / 2) + stats.poisson.logpmf([3, 0, 5], rate).sum()
        )
    ),
    "normal-posterior": _peak(
        lambda mu: stats.norm.logpdf(mu, 10, 2) + 9 * stats.norm.logpdf(23, mu, 4)
    ),
    "confidence-meaning": "Intervals made in this way contain the mean in 95% of experiments",
    "rewritten": "Only the MLE",
}

KICKS, HOURS = lk.datasets.horse_kicks().deaths, lk.datasets.air_conditioning().hours
SPEEDS = lk.datasets.michelson().speed
ERRORS = (SPEEDS.mean() - 792.458) / stats.sem(SPEEDS, ddof=0)
IN_LOG_ODDS = _peak(lambda t: stats.beta.logpdf(t, 6, 8) + np.log(t * (1 - t)), high=1)
PROSE = [
    f"were {KICKS.sum()} deaths in {len(KICKS)} years, so the MLE is {KICKS.mean()}.",
    f"failed {len(HOURS)} times in {HOURS.sum():,} hours",
    f"it is {HOURS.mean():.0f} hours",
    f"mean is {SPEEDS.mean()}, with a standard error of ${SPEEDS.std():.1f}/",
    f"more than {['five', 'six', 'seven', 'eight'][int(ERRORS) - 5]} standard errors",
    f"peaks where $\\theta = {14 * IN_LOG_ODDS:.4g}/(6+8)$",
    f"= {F(np.var([2, 3, 7])).limit_denominator(99)}$",
]

WRONG_FUNCTIONS = {
    "the mean": lambda x: x.mean(),
    "the chance of failure": lambda x: x.sum() / (x.sum() + len(x)),
    "one success in all": lambda x: 1 / (1 + x.sum()),
    "drops the zeros": lambda x: 1 / (1 + x[x > 0].mean()),
}
RIGHT_FUNCTIONS = [lambda x: 1 / (1 + np.mean(x))]
MORE_FUNCTIONS = {
    "write-pareto": (
        {
            "upside down": lambda x, m: np.log(x / m).mean(),
            "by the mean": lambda x, m: x.mean() / (x.mean() - m),
            "log of a product": lambda x, m: len(x) / (np.log(x.prod()) - len(x) * np.log(m)),
            "subtracts log m once": lambda x, m: len(x) / (np.log(x).sum() - np.log(m)),
        },
        [lambda x, m: stats.pareto.fit(x, floc=0, fscale=m)[0]],
    )
}
