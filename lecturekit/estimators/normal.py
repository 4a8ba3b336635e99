"""The Normal, or Gaussian, distribution: a belief about a quantity that is measured with noise."""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtri

from lecturekit import checks


@dataclass(frozen=True, repr=False)
class Normal:
    """The bell with mean `mu` and standard deviation `sigma`.

    Examples
    --------
    >>> posterior = Normal(mu=0, sigma=1).update([2.0, 4.0], noise_sd=2)
    >>> round(posterior.mean(), 9), round(posterior.sd() ** 2, 4)
    (1.0, 0.6667)
    """

    mu: float
    sigma: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "mu", float(checks.finite("mu", checks.real("mu", self.mu))))
        object.__setattr__(self, "sigma", checks.positive("sigma", self.sigma))

    def __repr__(self) -> str:
        return f"Normal(mu={self.mu:.12g}, sigma={self.sigma:.12g})"

    def update(self, measurements: ArrayLike, noise_sd: float) -> Self:
        """The posterior after measurements with independent Gaussian errors of a known size."""
        values = np.atleast_1d(checks.finite("measurements", measurements))
        values, noise_sd = (
            checks.column("measurements", values),
            checks.positive("noise_sd", noise_sd),
        )
        if not len(values):
            return self
        # In ratios of sds, as the squares of very small or very large ones would overflow.
        error = noise_sd / math.sqrt(len(values))
        both = math.hypot(self.sigma, error)
        mu = (error / both) ** 2 * self.mu + (self.sigma / both) ** 2 * values.mean()
        return type(self)(mu, min(self.sigma, error) * (max(self.sigma, error) / both))

    def mean(self) -> float:
        return self.mu

    def mode(self) -> float:
        return self.mu

    def sd(self) -> float:
        return self.sigma

    def pdf(self, value: ArrayLike) -> Any:
        """The density at a value, which may be an array."""
        with np.errstate(over="ignore"):
            exponent = -(((checks.finite("value", value) - self.mu) / self.sigma) ** 2) / 2
        return checks.unwrapped(np.exp(exponent) / (self.sigma * math.sqrt(math.tau)))

    def interval(self, mass: float = 0.95) -> tuple[float, float]:
        """The credible interval that leaves out equal tails."""
        reach = -self.sigma * float(ndtri((1 - checks.probability("mass", mass)) / 2))
        return self.mu - reach, self.mu + reach
