"""The hill that gradient ascent climbs."""

import numpy as np

from lecturekit.checks import Floats
from lecturekit.estimators.logistic import logistic_log_likelihood
from lecturekit.plots.contours import contour_lines


def likelihood_contours(x: Floats, y: Floats, centre: Floats, reach: float) -> Floats:
    """Contours of the log-likelihood around `centre`, as one line with gaps."""
    intercepts, slopes = (np.linspace(middle - reach, middle + reach, 45) for middle in centre)
    heights = np.array(
        [
            logistic_log_likelihood(np.column_stack(np.broadcast_arrays(intercepts, slope)), x, y)
            for slope in slopes
        ]
    )
    levels = heights.max() - np.ptp(heights) * np.linspace(0.08, 0.75, 6) ** 2
    return contour_lines(intercepts, slopes, heights, levels)
