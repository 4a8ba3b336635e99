"""The Beta distribution: a belief about a coin's chance of heads."""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq
from scipy.special import betainc, betaincc, betaln, expit, gammaln, xlog1py, xlogy

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate

MAX_FORECAST = 10**7
_STRENGTH_FOR_LOGS = 10**6  # past this, the density's huge logs cancel and lose its digits


@dataclass(frozen=True, repr=False)
class Beta:
    """The density proportional to θ^(alpha - 1) (1 - θ)^(beta - 1).

    Examples
    --------
    >>> posterior = Beta(2, 2).update(heads=4, tails=6)
    >>> posterior
    Beta(alpha=6, beta=8)
    >>> posterior.mode() == 5 / 12, posterior.mean() == 3 / 7
    (True, True)
    >>> [round(end, 3) for end in posterior.interval(0.95)]
    [0.192, 0.684]
    >>> posterior.predictive(tosses=2).round(3)
    array([0.343, 0.457, 0.2  ])
    """

    alpha: float
    beta: float

    def __post_init__(self) -> None:
        for name in ("alpha", "beta"):
            object.__setattr__(self, name, checks.positive(name, getattr(self, name)))

    def __repr__(self) -> str:
        return f"Beta(alpha={self.alpha:.15g}, beta={self.beta:.15g})"

    def __str__(self) -> str:
        return f"Beta({self.alpha:.10g}, {self.beta:.10g})"

    @classmethod
    def centred(cls, centre: float, strength: float) -> Self:
        """The Beta with mean `centre` and alpha + beta equal to `strength`."""
        if not 0 < checks.real("centre", centre) < 1:
            raise ValueError(f"centre must lie strictly between 0 and 1, not {centre}.")
        alpha = centre * checks.positive("strength", strength)
        # Rounding keeps 0.9 × 10 from leaving beta a hair below 1, which would change the shape.
        return cls(float(f"{alpha:.12g}"), float(f"{strength - alpha:.12g}"))

    def update(self, heads: int, tails: int) -> Self:
        """The posterior after these tosses."""
        heads, tails = checks.count("heads", heads), checks.count("tails", tails)
        return type(self)(self.alpha + heads, self.beta + tails)

    def log_evidence(self, heads: int, tails: int) -> float:
        """The log probability of one sequence with these counts, averaged over this prior.

        >>> round(1 / math.exp(Beta(1, 1).log_evidence(heads=4, tails=6)))
        2310
        """
        heads, tails = checks.count("heads", heads), checks.count("tails", tails)
        return _log_beta_ratio(self.alpha, self.beta, heads, tails)

    def mean(self) -> float:
        return self.alpha / (self.alpha + self.beta)

    def sd(self) -> float:
        strength = self.alpha + self.beta
        return math.sqrt(self.alpha * self.beta / (strength + 1)) / strength

    def mode(self) -> float:
        """Where the density is highest. A flat or two-peaked density has no such place."""
        if self.alpha > 1 and self.beta > 1:
            return (self.alpha - 1) / ((self.alpha - 1) + (self.beta - 1))
        if self.alpha == self.beta == 1:
            raise NoEstimate(f"{self} is flat: every θ is as probable as any other, so no peak.")
        if self.alpha < 1 and self.beta < 1:
            raise NoEstimate(f"{self} rises without limit at both 0 and 1, so no single peak.")
        return 0.0 if self.alpha < self.beta else 1.0

    def pdf(self, theta: ArrayLike) -> Any:
        """The density at theta, which may be an array. It can exceed 1."""
        theta = checks.probabilities("theta", theta)
        if self.alpha + self.beta > _STRENGTH_FOR_LOGS and min(self.alpha, self.beta) > 1:
            return checks.unwrapped(_narrow_density(theta, self.alpha - 1, self.beta - 1))
        log_shape = xlogy(self.alpha - 1, theta) + xlog1py(self.beta - 1, -theta)
        with np.errstate(over="ignore"):
            return checks.unwrapped(np.exp(log_shape - betaln(self.alpha, self.beta)))

    def below(self, theta: float) -> float:
        """P(θ ≤ theta)."""
        return float(betainc(self.alpha, self.beta, checks.probability("theta", theta)))

    def above(self, theta: float) -> float:
        """P(θ ≥ theta), right even where 1 - below(theta) would round to 0."""
        return float(betaincc(self.alpha, self.beta, checks.probability("theta", theta)))

    def interval(self, mass: float = 0.95) -> tuple[float, float]:
        """The credible interval that leaves out equal tails."""
        tail = (1 - checks.probability("mass", mass)) / 2
        low = _quantile_log_odds(self.alpha, self.beta, tail)
        high = -_quantile_log_odds(self.beta, self.alpha, tail)
        return float(expit(low)), float(expit(high))

    def predictive(self, tosses: int = 1) -> Floats:
        """The probabilities of 0, 1, ... heads in the next tosses (the beta-binomial)."""
        tosses = checks.count("tosses", tosses, most=MAX_FORECAST)
        heads = np.arange(tosses + 1)

        # log of start (start + 1) ... (start + k - 1) / k!, for k = 0, 1, ...
        # Differences of betaln would lose six digits after a billion tosses.
        def log_rising(start: float) -> Floats:
            return np.cumsum(np.log(np.r_[1, start + heads[:-1]])) - gammaln(heads + 1)

        log_ways = log_rising(self.alpha) + log_rising(self.beta)[::-1]
        weights = np.exp(log_ways - log_ways.max())
        return weights / weights.sum()

    def sample(self, draws: int, *, seed: int) -> Floats:
        """Random values of θ. With one seed, more draws extend the same list."""
        rng = np.random.default_rng(seed)
        return rng.beta(self.alpha, self.beta, checks.count("draws", draws))


def _quantile_log_odds(alpha: float, beta: float, mass: float) -> float:
    # SciPy's own inverse, betaincinv, is wrong near alpha = 1000. Log odds resolve both ends.
    def excess(log_odds: float) -> float:
        if log_odds > 0:
            return betaincc(beta, alpha, expit(-log_odds)) - mass
        return betainc(alpha, beta, expit(log_odds)) - mass

    if excess(-700) >= 0:
        return -math.inf
    return brentq(excess, -700, 750, xtol=1e-14, maxiter=200)


def _narrow_density(theta: Floats, heads: float, tails: float) -> Floats:
    """The density from its peak's height and the distance to it, so that nothing large cancels.

    This is Loader's saddle-point form of the binomial probability.
    """
    total = heads + tails
    log_peak = math.log(total + 1) + math.log(total / (2 * math.pi * heads * tails)) / 2
    log_peak += stirling_error(total) - stirling_error(heads) - stirling_error(tails)
    gap = total * theta - heads if heads <= tails else tails - total * (1 - theta)
    fall = np.zeros_like(theta)
    with np.errstate(divide="ignore"):
        for count, share in ((heads, gap / heads), (tails, -gap / tails)):
            fall = fall + count * (share - np.log1p(np.maximum(share, -1)))
    return np.exp(log_peak - fall)


def stirling_error(count: float) -> float:
    """What Stirling's formula lacks of log(count!)."""
    if count > 1000:
        return (1 - 1 / (30 * count * count)) / (12 * count)
    return gammaln(count + 1) - count * math.log(count / math.e) - math.log(math.tau * count) / 2


def _log_beta_ratio(alpha: float, beta: float, heads: int, tails: int) -> float:
    """log B(alpha + heads, beta + tails) − log B(alpha, beta).

    Both are written by Stirling's formula, and their huge terms are cancelled before any rounding.
    """
    strength, tosses = alpha + beta, heads + tails
    total = strength + tosses
    log = stirling_error(strength) - stirling_error(total) + _log_growth(strength, tosses) / 2
    sides = (alpha, beta, heads, tails), (beta, alpha, tails, heads)
    for own, other, count, other_count in sides:
        log += stirling_error(own + count) - stirling_error(own) - _log_growth(own, count) / 2
        log_share_after = -_log_growth(own + count, other + other_count)
        change = (count * (other / total) - other_count * (own / total)) / own
        log_ratio = log_share_after + _log_growth(own, other)
        if abs(change) < 0.5:  # the two shares are alike, and their logs would cancel
            log_ratio = math.log1p(change)
        log += count * log_share_after + own * log_ratio
    return float(log)


def _log_growth(start: float, added: float) -> float:
    """log((start + added) / start), for any two sizes."""
    return math.log1p(added / start) if added < start else math.log(start + added) - math.log(start)
