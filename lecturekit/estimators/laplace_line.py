"""A line under Laplace noise: least absolute errors."""

import numpy as np
from numpy.typing import ArrayLike

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate


def fit_laplace_line(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The intercept and slope that make the sum of absolute errors least.

    >>> [round(value, 6) for value in fit_laplace_line([0, 1, 2, 3, 4], [1, 3, 50, 7, 9])]
    [1.0, 2.0]
    """
    x, y = checks.paired(x, y)
    if not len(x) or x.min() == x.max():
        raise NoEstimate("A line needs 2 different x values.")
    z = (x - x.mean()) / x.std()
    tolerance = 1e-9 * np.ptp(y)
    # The best line passes through two of the points, which bounds its slope.
    bound = np.ptp(y) / np.diff(np.unique(z)).min()
    least, most = (_slope_where(z, y, gradient, bound) for gradient in (-1e-9, 1e-9))
    residuals = np.sort(y - least * z)
    below, above = residuals[(len(y) - 1) // 2], residuals[len(y) // 2]
    if most - least > tolerance or above - below > tolerance:
        raise NoEstimate(
            "Several lines tie for the least absolute error: between them, what one point "
            "gains another loses."
        )
    slope = least / x.std()
    return float(below - slope * x.mean()), float(slope)


def _slope_where(z: Floats, y: Floats, gradient: float, bound: float) -> float:
    """Bisect for the slope at which the error's derivative passes `gradient`.

    At any slope the best intercept is the median residual, so the error is the upper half
    of the residuals minus the lower half. That is convex in the slope.
    """
    half = len(y) // 2
    low, high = -bound, bound
    for _ in range(80):
        slope = (low + high) / 2
        ranked = z[np.argpartition(y - slope * z, half)]
        if ranked[:half].sum() - ranked[-half:].sum() < gradient:
            low = slope
        else:
            high = slope
    return high
