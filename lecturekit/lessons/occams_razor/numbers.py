"""The length of a message that sends a polynomial's weights, and then its misses."""

import math

import numpy as np

from lecturekit.checks import Floats


def uncorrelated_powers(x: Floats, degree: int) -> Floats:
    """Columns for degrees 1 and up, with mean 0 and sd 1, each uncorrelated with the others."""
    across = 2 * (x - x.min()) / np.ptp(x) - 1
    columns = np.linalg.qr(np.polynomial.chebyshev.chebvander(across, degree))[0]
    return columns[:, 1:] * math.sqrt(len(x))


def least_squares(columns: Floats, heights: Floats) -> tuple[Floats, Floats]:
    """The weight of each of those columns, and the sum of squared errors from degree 0 up.

    The errors come from the residuals themselves. Subtracting what each column explains from the
    total would leave only rounding errors when the data are precise.
    """
    slopes, residuals, sse = [], heights, [heights @ heights]
    for column in columns.T:
        slopes.append(column @ residuals / len(heights))
        residuals = residuals - slopes[-1] * column
        sse.append(residuals @ residuals)
    return np.array(slopes), np.array(sse)


def message_bits(
    slopes: Floats, least_sse: Floats, n: int, sigma: float, tau: float, unit: float
) -> tuple[Floats, Floats]:
    """Bits for the weights and for the misses, from degree 0 up, with y sent to the nearest unit.

    `slopes` and `least_sse` come from `least_squares`, on n heights that have mean 0.
    The two add up to minus the log of the evidence.
    """
    penalty = (sigma / tau) ** 2
    a = n + penalty
    weights = slopes * n / a
    each = np.log(tau * math.sqrt(a) / sigma) + weights**2 / (2 * tau**2)
    sse = least_sse + np.r_[0, np.cumsum(n * (slopes * penalty / a) ** 2)]
    misses = n * math.log(sigma * math.sqrt(math.tau) / unit) + sse / (2 * sigma**2)
    return np.r_[0, np.cumsum(each)] / math.log(2), misses / math.log(2)
