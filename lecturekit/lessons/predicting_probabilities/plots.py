"""Pictures of a sigmoid unit."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lecturekit.checks import Floats
from lecturekit.estimators.logistic import one_feature
from lecturekit.plots import style
from lecturekit.plots.legend import key
from lecturekit.plots.regression import points
from lecturekit.plots.style import curve


def outcomes(ax: Axes, x: ArrayLike, y: ArrayLike) -> None:
    """Labels of 0 and 1 against x. Repeats are piled outwards, so that each shows.

    >>> lk.plots.outcomes(ax, [1, 2, 3, 4, 5, 6], [0, 0, 1, 0, 1, 1])
    """
    x, y = one_feature(x, y)
    shown = style.thinned(len(x), 200)
    cases = x[shown] + 1j * y[shown]
    repeats = np.tril(cases[:, None] == cases, -1).sum(axis=1).clip(max=3)
    points(ax, x[shown], y[shown] + (2 * y[shown] - 1) * 0.035 * repeats)
    ax.set(xlim=style.padded(x), ylim=(-0.14, 1.14), ylabel="P(y = 1)")


def sigmoid(ax: Axes, predict: Callable[[Floats], Any], role: str, label: str) -> None:
    """A probability curve across the axes as they now stand.

    >>> x, y = [1, 2, 3, 4, 5, 6], [0, 0, 1, 0, 1, 1]
    >>> lk.plots.outcomes(ax, x, y)
    >>> lk.plots.sigmoid(ax, lk.fit_logistic(x, y).predict, "MLE", "fitted")
    """
    grid = np.linspace(*ax.get_xlim(), 160)
    curve(ax, grid, predict(grid), role, label, scalex=False, scaley=False)


def ascent(ax: Axes, contours: Floats, path: Floats, best: Floats, reach: float) -> None:
    """The steps of gradient ascent over the contours of the log-likelihood.

    >>> x, y = [-2, -1, 0, 1, 2], [0, 1, 0, 1, 1]
    >>> path, best = lk.gradient_ascent(x, y, 0.3, 10), lk.fit_logistic(x, y).coefficients
    >>> lk.plots.ascent(ax, np.empty((0, 2)), path, best, reach=2)
    """
    curve(ax, contours[:, 0], contours[:, 1], "likelihood", "equal likelihood", linewidth=1)
    curve(ax, path[:, 0], path[:, 1], "yours", "steps", linewidth=1.4, marker="o", markersize=4)
    curve(ax, path[-1:, 0], path[-1:, 1], "yours", marker="o", markersize=10)
    curve(ax, best[:1], best[1:], "MLE", "MLE", linestyle="none", marker="x", ms=14, mew=2.5)
    ax.set(xlim=(best[0] - reach, best[0] + reach), ylim=(best[1] - reach, best[1] + reach))
    ax.set(xlabel="w₀, the intercept", ylabel="w₁, the weight of z")
    key(ax)
