"""The Gamma distribution: a belief about the rate at which events happen."""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammainccinv, gammaincinv, gammaln, xlogy

from lecturekit import checks
from lecturekit.estimators.beta import stirling_error

_SHAPE_FOR_LOGS = 1000  # past this, the density's huge logs cancel and lose its digits


@dataclass(frozen=True, repr=False)
class Gamma:
    """The density proportional to θ^(shape - 1) exp(-rate θ), for θ of 0 or more.

    It is conjugate to Poisson counts and to exponential waiting times.

    Examples
    --------
    >>> posterior = Gamma(shape=1, rate=1).update(events=122, exposure=200)
    >>> posterior, posterior.mode() == 122 / 201
    (Gamma(shape=123, rate=201), True)
    >>> [round(end, 5) for end in posterior.interval(0.95)]
    [0.50858, 0.72472]
    """

    shape: float
    rate: float

    def __post_init__(self) -> None:
        for name in ("shape", "rate"):
            object.__setattr__(self, name, checks.positive(name, getattr(self, name)))

    def __repr__(self) -> str:
        return f"Gamma(shape={self.shape:.15g}, rate={self.rate:.15g})"

    def __str__(self) -> str:
        return f"Gamma({self.shape:.10g}, {self.rate:.10g})"

    def update(self, events: int, exposure: float) -> Self:
        """The posterior after so many events, in so much time spent watching for them."""
        events = checks.count("events", events)
        if events or checks.real("exposure", exposure):
            exposure = checks.positive("exposure", exposure)
        return type(self)(self.shape + events, self.rate + exposure)

    def mean(self) -> float:
        return self.shape / self.rate

    def sd(self) -> float:
        return math.sqrt(self.shape) / self.rate

    def mode(self) -> float:
        """Where the density is highest. With a shape of 1 or less, that is at 0."""
        return max(self.shape - 1, 0) / self.rate

    def pdf(self, theta: ArrayLike) -> Any:
        """The density at theta, which may be an array. Below 0 it is 0."""
        theta, power = checks.finite("theta", theta), self.shape - 1
        scaled = np.maximum(self.rate * theta, 0)
        with np.errstate(divide="ignore", over="ignore"):
            if self.shape > _SHAPE_FOR_LOGS:
                excess = (scaled - power) / power
                log_peak = -stirling_error(power) - math.log(math.tau * power) / 2
                log = log_peak - power * (excess - np.log1p(excess))
            else:
                log = xlogy(power, scaled) - scaled - gammaln(self.shape)
            return checks.unwrapped(np.where(theta < 0, 0, self.rate * np.exp(log)))

    def interval(self, mass: float = 0.95) -> tuple[float, float]:
        """The credible interval that leaves out equal tails."""
        tail = (1 - checks.probability("mass", mass)) / 2
        low, high = gammaincinv(self.shape, tail), gammainccinv(self.shape, tail)
        return float(low / self.rate), float(high / self.rate)
