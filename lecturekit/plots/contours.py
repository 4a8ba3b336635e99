"""Contours that are worked out once, and drawn in each frame as one quick line."""

import numpy as np
from contourpy import contour_generator
from numpy.typing import ArrayLike

from lecturekit.checks import Floats


def contour_lines(x: Floats, y: Floats, heights: Floats, levels: ArrayLike) -> Floats:
    """Points (x, y) along all the contours, with a gap of nan after each."""
    contours, gap = contour_generator(x, y, heights), np.full((1, 2), np.nan)
    lines = [line for level in np.ravel(levels) for line in contours.lines(level)]
    return np.vstack([gap, *(np.vstack([np.asarray(line), gap]) for line in lines)])
