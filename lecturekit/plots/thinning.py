"""Which of very many points to draw."""

import numpy as np

from lecturekit.checks import Floats
from lecturekit.plots.style import thinned

MOST_DOTS = 200
_FAR = 6  # median absolute deviations: four standard deviations of a Gaussian
_FEWEST_OF_A_LABEL = 10
_STRETCHES = 40
_PLACES = 150  # along each axis; two dots in one place would look like one


def dots_to_draw(x: Floats, y: Floats) -> tuple[np.ndarray, bool]:
    """The indices of an even sample and of every outlier, and whether any point is left out.

    A repeated point counts as one.
    """
    if len(x) <= MOST_DOTS:
        return np.arange(len(x)), False
    order = np.lexsort((y, x))
    x, y = x[order], y[order]
    distinct = np.flatnonzero(np.r_[True, (np.diff(x) != 0) | (np.diff(y) != 0)])
    if len(distinct) <= MOST_DOTS:
        return order[distinct], False
    far = np.flatnonzero(_is_far(x) | _is_far(y) | _is_far(y - _trend(x, y)))
    far = _one_in_each(_place(x) + 1j * _place(y), far)
    extremes = [y.argmin(), y.argmax()]
    sample = thinned(len(x), max(MOST_DOTS - len(far) - len(extremes), MOST_DOTS // 2))
    shown = np.unique(np.r_[sample, far, extremes])
    return order[shown], len(shown) < len(distinct)


def outcomes_to_draw(x: Floats, y: Floats) -> tuple[np.ndarray, bool]:
    """The same for labels of 0 and 1: each keeps its share of the dots, and its outliers in x."""
    if len(x) <= MOST_DOTS:
        return np.arange(len(x)), False
    shown = []
    for label in np.unique(y):
        cases = np.flatnonzero(y == label)
        cases = cases[np.argsort(x[cases])]
        share = max(_FEWEST_OF_A_LABEL, MOST_DOTS * len(cases) // len(x))
        far = cases[_is_far(x[cases])]
        shown += [cases[thinned(len(cases), share)], _one_in_each(_place(x), far)]
    return np.unique(np.concatenate(shown)), True


def _one_in_each(places: np.ndarray, indices: np.ndarray) -> np.ndarray:
    return indices[np.unique(places[indices], return_index=True)[1]]


def _is_far(values: Floats) -> np.ndarray:
    distances = np.abs(values - np.median(values))
    return distances > max(_FAR * np.median(distances), 1e-9 * distances.max())


def _trend(x: Floats, y: Floats) -> Floats:
    """A running median of y, for sorted x."""
    middles = [[np.median(part) for part in np.array_split(each, _STRETCHES)] for each in (x, y)]
    return np.interp(x, middles[0], middles[1])


def _place(values: Floats) -> Floats:
    return np.round(_PLACES * (values - values.min()) / (np.ptp(values) or 1))
