"""A centre and a unit for a column, which a few wild values cannot move."""

import numpy as np

from lecturekit import checks
from lecturekit.checks import Floats


def robust_scale(values: Floats) -> tuple[float, float]:
    """The median, and the median distance from it of the values that are not at it.

    >>> robust_scale(np.array([5, 5, 5, 7, 3, 1e9]))
    (5.0, 2.0)
    """
    centre = float(np.median(values))
    distances = np.abs(values - centre)
    usual_size = np.quantile(np.unique(np.abs(values)), 0.75, method="higher")
    apart = distances[distances > checks.rounding_error([usual_size])]
    return centre, float(np.median(apart)) if apart.size else 1.0
