"""What the labs that fit a line or a curve share."""

import numpy as np
from numpy.typing import ArrayLike

from lecturekit import checks
from lecturekit.checks import Floats


def varied(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    x, y = checks.paired(x=x, y=y)
    if not len(x) or np.ptp(x) == 0 or np.ptp(y) == 0:
        raise ValueError("x and y must each hold at least 2 different values.")
    return x, y
