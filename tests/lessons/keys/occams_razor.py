from fractions import Fraction as F

import numpy as np
from scipy import integrate, special, stats

import lecturekit as lk


def _flat(heads, tails):
    return integrate.quad(lambda t: (2 * t) ** heads * (2 - 2 * t) ** tails, 0, 1)[0]


ANSWERS = {
    "simple-or-flexible": "The fair coin" if _flat(4, 6) < 1 else "The unknown θ",
    "two-coin-evidence": F(27 * 49 + 512 * 4, 2 * 10**5),
    "fair-or-unknown": 1 / (1 + _flat(7, 2)),
    "occam-factor": F(12, 40),
    "shorter-message": 8,
    "wider-prior": "It favours lower degrees",
}
CARS = lk.datasets.cars()


def bits(degree, tau=20):
    """From the Gaussian over all 50 distances at once."""
    powers = np.vander(stats.zscore(CARS.speed), degree + 1)
    projection = powers @ np.linalg.pinv(powers) - 1 / 50
    bell = stats.multivariate_normal(cov=15**2 * np.eye(50) + 50 * tau**2 * projection)
    return -bell.logpdf(CARS.distance - CARS.distance.mean()) / np.log(2)


def _against_fair(alpha, heads, tosses):
    return stats.betabinom.pmf(heads, tosses, alpha, alpha) / stats.binom.pmf(heads, tosses, 0.5)


WINS = [heads for heads in range(11) if _flat(heads, 10 - heads) < 1]
BEST = max(_against_fair(alpha, 140, 250) for alpha in np.geomspace(0.1, 1e5, 200))
PROSE = [
    f"= {1 / _flat(4, 6):.2f}$, for the *fair* coin",
    f"= {1 / (1 + _flat(4, 6)):.2f}$",
    f"is {stats.beta.pdf(0.4, 5, 7):.2f} times as high",
    f"prefers 1, by {bits(2) - bits(1):.1f} bits",
    f"which is odds of {2 ** (bits(2) - bits(1)):.0f} to 1",
    f"the factor is {_flat(140, 110):.3f}",
    f"none in this family reaches odds of {np.ceil(BEST):.0f} to 1",
    f"From {WINS[0]} to {WINS[-1]}.",
    f"loses by {_against_fair(1, 560, 1000):.0f} to 1",
]

WRONG_FUNCTIONS = {
    "the best fit": lambda logs, prior: logs.max(),
    "no prior": lambda logs, prior: special.logsumexp(logs) - np.log(len(logs)),
    "the MAP's term": lambda logs, prior: (logs + np.log(prior)).max(),
    "shifts by the first": lambda logs, prior: logs[0] + np.log(prior @ np.exp(logs - logs[0])),
}
RIGHT_FUNCTIONS = [lambda logs, prior: special.logsumexp(logs, b=prior)]
