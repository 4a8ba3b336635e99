"""Where a prior pays."""

import numpy as np

from lecturekit.estimators.beta import Beta
from lecturekit.estimators.coin import coin_error


def where_map_wins(tosses: int, prior: Beta) -> tuple[float, float] | None:
    """The range of true θ in which the MAP has a smaller mean squared error than the MLE.

    >>> [round(end, 3) for end in where_map_wins(10, Beta(2, 2))]
    [0.138, 0.862]
    """
    if prior == Beta(1, 1):
        return None
    # Both errors are quadratic in θ, so three points fix their difference.
    points = np.array([0, 0.5, 1])
    excess = sum(coin_error(points, tosses, prior)) - sum(coin_error(points, tosses))
    low, high = np.sort(np.roots(np.polyfit(points, excess, 2))).round(12).clip(0, 1)
    return float(low), float(high)
