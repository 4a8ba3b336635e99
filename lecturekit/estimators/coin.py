"""A coin that lands heads with an unknown probability θ."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln, xlog1py, xlogy

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate
from lecturekit.estimators.beta import MAX_FORECAST, Beta
from lecturekit.estimators.tosses import Tosses


def coin_mle(heads: int, tails: int) -> float:
    """The θ that makes the tosses most probable.

    >>> coin_mle(heads=4, tails=6)
    0.4
    """
    heads, tails = checks.count("heads", heads), checks.count("tails", tails)
    if heads + tails == 0:
        raise NoEstimate("With no tosses every θ has likelihood 1, so there is no MLE yet.")
    return heads / (heads + tails)


def coin_map(heads: int, tails: int, prior: Beta) -> float:
    """The peak of the posterior density.

    >>> coin_map(heads=5, tails=0, prior=Beta(2, 2)) == 6 / 7
    True
    """
    if not isinstance(prior, Beta):
        raise TypeError(f"prior must be a Beta, such as Beta(2, 2), not {prior!r}.")
    return prior.update(heads, tails).mode()


def coin_log_likelihood(theta: ArrayLike, heads: int, tails: int) -> Any:
    """The log probability of one particular sequence with these counts.

    >>> round(coin_log_likelihood(0.4, heads=4, tails=6), 4)
    -6.7301
    """
    heads, tails = checks.count("heads", heads), checks.count("tails", tails)
    return checks.unwrapped(log_sequence(checks.probabilities("theta", theta), heads, tails))


def log_sequence(theta: ArrayLike, heads: ArrayLike, tails: ArrayLike) -> Floats:
    """`coin_log_likelihood` for arrays of counts, unchecked. 0 log 0 is 0."""
    return xlogy(heads, theta) + xlog1py(tails, np.negative(theta))


def binomial(theta: ArrayLike, tosses: int) -> Floats:
    """The probabilities of 0, 1, ... heads; one row for each theta if it is an array.

    >>> binomial(0.5, tosses=2)
    array([0.25, 0.5 , 0.25])
    """
    tosses = checks.count("tosses", tosses, most=MAX_FORECAST)
    heads = np.arange(tosses + 1)
    log_orders = gammaln(tosses + 1) - gammaln(heads + 1) - gammaln(tosses - heads + 1)
    thetas = checks.probabilities("theta", theta)[..., None]
    return np.exp(log_orders + log_sequence(thetas, heads, tosses - heads))


def coin_error(theta: ArrayLike, tosses: int, prior: Beta | None = None) -> tuple[Any, Any]:
    """The exact squared bias and variance of the MLE or, given a prior, of the MAP.

    Their sum is the mean squared error when the true chance of heads is theta.

    >>> coin_error(0.5, tosses=10)
    (0.0, 0.025)
    """
    theta = checks.probabilities("theta", theta)
    tosses = checks.count("tosses", tosses, least=1)
    extra_heads, extra_tails = (prior.alpha - 1, prior.beta - 1) if prior else (0, 0)
    if min(extra_heads, extra_tails) < 0:
        raise ValueError(f"prior must have alpha and beta of at least 1, not {prior}.")
    total = tosses + extra_heads + extra_tails
    bias = (extra_heads * (1 - theta) - extra_tails * theta) / total
    return checks.unwrapped(bias**2), checks.unwrapped(tosses * theta * (1 - theta) / total**2)


def simulate_tosses(theta: float, tosses: int, *, seed: int) -> Tosses:
    """Toss a simulated coin. With one seed, a longer run begins with the shorter one.

    >>> simulate_tosses(1.0, 3, seed=0).sequence
    'HHH'
    """
    draws = np.random.default_rng(seed).random(checks.count("tosses", tosses, most=10**8))
    return Tosses(
        np.where(draws < checks.probability("theta", theta), b"H", b"T").tobytes().decode()
    )
