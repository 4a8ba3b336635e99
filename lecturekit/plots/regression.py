"""Pictures of lines and curves through noisy points."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from lecturekit.estimators import checks
from lecturekit.estimators.checks import Floats
from lecturekit.estimators.polynomial import PolynomialFit
from lecturekit.plots import style
from lecturekit.plots.legend import key
from lecturekit.plots.style import curve

MOST_DOTS = 200


def points(ax: Axes, x: ArrayLike, y: ArrayLike, label: str = "", margin: float = 0.15) -> None:
    """The data, with axes to suit. A repeated point is drawn once; a crowd is thinned."""
    x, y = checks.paired(x, y)
    distinct = np.unique(x + 1j * y) if len(x) > MOST_DOTS else x + 1j * y
    shown = distinct[style.thinned(len(distinct), MOST_DOTS)]
    curve(ax, shown.real, shown.imag, "data", label, zorder=3, markersize=5 if len(x) < 50 else 3)
    ax.set(xlim=style.padded(x), ylim=style.padded(y, margin), xlabel="x", ylabel="y")


def bubbles(ax: Axes, x: ArrayLike, y: ArrayLike) -> None:
    """Grouped data: each distinct point with an area in proportion to its count."""
    distinct, counts = np.unique(np.column_stack(checks.paired(x, y)), axis=0, return_counts=True)
    ax.scatter(
        distinct[:, 0], distinct[:, 1], s=7 * counts, color=style.GREY, alpha=0.5, linewidths=0
    )


def line(ax: Axes, intercept: float, slope: float, role: str, label: str) -> None:
    """A straight line across the axes as they now stand."""
    ends = np.array(ax.get_xlim())
    curve(ax, ends, intercept + slope * ends, role, label, scalex=False, scaley=False)


def bells(ax: Axes, x: Floats, y: Floats, fitted: Floats, sigma: float) -> None:
    """Each point's residual and, for some, the Gaussian that the line predicts there."""
    shown = style.thinned(len(x), MOST_DOTS // 2)
    style.stems(ax, x[shown], fitted[shown], y[shown], color=style.GREY, lw=1.5, label="residual")
    some = np.argsort(x)[style.thinned(len(x), 10)]
    steps = np.linspace(-3, 3, 25)
    # Every bell has the same area, so a narrow one is tall.
    reach = np.ptp(x) * min(0.12, 0.02 * (y.std() or 1) / sigma) * np.exp(-(steps**2) / 2)
    outline = x[some, None] + reach, fitted[some, None] + sigma * steps
    style.strokes(ax, *outline, color=style.AMBER, linewidth=1.5, label="bell of likely y")


def fitted_curve(ax: Axes, fit: PolynomialFit, role: str, label: str) -> None:
    grid = np.linspace(*ax.get_xlim(), 160)
    curve(ax, grid, _near_view(ax, fit.predict(grid)), role, label, scalex=False, scaley=False)


def band(ax: Axes, fit: PolynomialFit, label: str = "95% of new y") -> None:
    """Where the posterior predictive puts a new observation."""
    grid = np.linspace(*ax.get_xlim(), 80)
    middle, reach = fit.predict(grid), 1.96 * fit.predictive_sd(grid)
    edge = _near_view(ax, np.r_[middle - reach, (middle + reach)[::-1]])
    style.region(ax, np.r_[grid, grid[::-1]], edge, style.BLUE, label)


def posterior_curves(ax: Axes, fit: PolynomialFit, curves: int, seed: int) -> None:
    grid = np.linspace(*ax.get_xlim(), 70)
    drawn = _near_view(ax, fit.sample_curves(grid, curves, seed=seed))
    style.strokes(ax, grid, drawn, color=style.BLUE, linewidth=0.8, label="posterior draws")


def errors_by_degree(ax: Axes, errors: Mapping[str, Floats], degree: int, top: float) -> None:
    """The MAP fit's "training" and "held-out" error at each degree from 0."""
    for name, values in errors.items():
        look: Any = {"marker": "o"} if name == "training" else {"marker": "s", "mfc": "white"}
        colour = style.INK if name == "training" else style.GREY
        heights = np.minimum(values, 5 * top)
        ax.plot(heights, color=colour, linewidth=1.4, markersize=5, label=name, **look)
    style.upright(ax, degree, "guide")
    ax.xaxis.set_major_locator(MaxNLocator(4, integer=True))
    ax.set(xlim=(-0.5, len(values) - 0.5), ylim=(0, top), xlabel="degree", ylabel="RMS error")
    key(ax, columns=1)


def _near_view(ax: Axes, y: Floats) -> Floats:
    """Cap values far outside the axes, where a browser would give up on the whole shape."""
    low, high = ax.get_ylim()
    return np.clip(y, low - 200 * (high - low), high + 200 * (high - low))
