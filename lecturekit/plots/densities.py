"""Pictures of Beta densities."""

from contextlib import suppress

import numpy as np
from matplotlib.axes import Axes

from lecturekit.checks import Floats, NoEstimate
from lecturekit.estimators.beta import Beta
from lecturekit.plots import style
from lecturekit.plots.legend import key
from lecturekit.plots.style import curve

THETA = "θ, the chance of heads"
EDGES = np.geomspace(1e-5, 0.02, 12)


def theta_grid(shape: Beta) -> Floats:
    """Points on [0, 1] that crowd where this density changes quickly."""
    peak = shape.mean() + shape.sd() * np.linspace(-6, 6, 73)
    grid = np.r_[np.linspace(0, 1, 61), peak]
    with suppress(NoEstimate):
        grid = np.r_[grid, shape.mode()]
    # Below 2 a parameter makes its end steep, and below 1 infinite.
    if shape.alpha < 2:
        grid = np.r_[grid[grid > 0] if shape.alpha < 1 else grid, EDGES]
    if shape.beta < 2:
        grid = np.r_[grid[grid < 1] if shape.beta < 1 else grid, 1 - EDGES]
    return np.unique(grid[(grid >= 0) & (grid <= 1)])


def density(ax: Axes, shape: Beta, role: str = "prior", label: str = "") -> float:
    """One Beta density. Returns the height needed to show it."""
    grid = theta_grid(shape)
    heights = shape.pdf(grid)
    curve(ax, grid, heights, role, label or role)
    # An infinite end has to run off the top; show the curve at least up to its mean.
    inner = (shape.alpha >= 1) | (grid >= min(0.02, shape.mean()))
    inner &= (shape.beta >= 1) | (grid <= max(0.98, shape.mean()))
    return float(heights[inner].max())


def beta(ax: Axes, shape: Beta, role: str = "prior", mass: float = 0.95) -> None:
    """A Beta density with its middle 95%, or another mass, shaded.

    >>> lk.plots.beta(ax, lk.Beta(6, 8))
    """
    height = density(ax, shape, role, role)
    shade(ax, shape, role, f"middle {100 * mass:g}%", mass)
    density_axes(ax, height)
    key(ax)


def shade(ax: Axes, shape: Beta, role: str, label: str | None = None, mass: float = 0.95) -> None:
    low, high = np.clip(shape.interval(mass), 1e-12, 1 - 1e-12)
    grid = theta_grid(shape)
    grid = np.r_[low, grid[(grid > low) & (grid < high)], high]
    outline = np.r_[low, grid, high], np.r_[0, np.minimum(shape.pdf(grid), 1e6), 0]
    style.region(ax, *outline, style.ROLES[role]["color"], label)


def density_axes(ax: Axes, height: float) -> None:
    ax.set(xlim=(0, 1), ylim=(0, style.ceiling(max(height, 2))), xlabel=THETA, ylabel="density")
