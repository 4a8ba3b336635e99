"""The hill that gradient ascent climbs."""

from typing import Any

import numpy as np
from contourpy import contour_generator

from lecturekit.checks import Floats
from lecturekit.estimators.logistic import logistic_log_likelihood


def likelihood_contours(x: Floats, y: Floats, centre: Floats, reach: float) -> Floats:
    """Contours of the log-likelihood around `centre`, as one line with gaps."""
    intercepts, slopes = (np.linspace(middle - reach, middle + reach, 45) for middle in centre)
    heights = np.array(
        [
            logistic_log_likelihood(np.column_stack(np.broadcast_arrays(intercepts, slope)), x, y)
            for slope in slopes
        ]
    )
    tracer = contour_generator(intercepts, slopes, heights, line_type="ChunkCombinedNan")
    levels = heights.max() - np.ptp(heights) * np.linspace(0.08, 0.75, 6) ** 2
    lines: Any = [tracer.lines(level) for level in levels]
    return np.vstack([np.vstack([line[0][0], [np.nan, np.nan]]) for line in lines])
