"""The length of a message that sends a polynomial's weights, and then its misses."""

import math

import numpy as np

from lecturekit.checks import Floats


def uncorrelated_powers(x: Floats, degree: int) -> Floats:
    """Columns for degrees 1 and up, with mean 0 and sd 1, each uncorrelated with the others."""
    across = 2 * (x - x.min()) / np.ptp(x) - 1
    columns = np.linalg.qr(np.polynomial.chebyshev.chebvander(across, degree))[0]
    return columns[:, 1:] * math.sqrt(len(x))


def message_bits(
    slopes: Floats, heights: Floats, sigma: float, tau: float, unit: float
) -> tuple[Floats, Floats]:
    """Bits for the weights and for the misses, from degree 0 up, with y sent to the nearest unit.

    `slopes` are the least squares weights of those columns, for `heights` that have mean 0.
    The two add up to minus the log of the evidence.
    """
    n = len(heights)
    a = n + (sigma / tau) ** 2
    weights = slopes * n / a
    each = np.log(tau * math.sqrt(a) / sigma) + weights**2 / (2 * tau**2)
    sse = heights @ heights - np.r_[0, np.cumsum(n * weights * (2 * slopes - weights))]
    misses = n * math.log(sigma * math.sqrt(math.tau) / unit) + sse / (2 * sigma**2)
    return np.r_[0, np.cumsum(each)] / math.log(2), misses / math.log(2)
