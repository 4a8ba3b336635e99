"""Pictures of a coin's likelihood, prior and posterior."""

import math
from contextlib import suppress

import numpy as np
from matplotlib.axes import Axes

from lecturekit.estimators.beta import Beta
from lecturekit.estimators.checks import Floats, NoEstimate
from lecturekit.estimators.coin import coin_error, coin_log_likelihood, coin_mle
from lecturekit.estimators.tosses import Tosses
from lecturekit.plots import style
from lecturekit.plots.legend import key
from lecturekit.plots.style import curve, upright
from lecturekit.text.writing import power

THETA = "θ, the chance of heads"
_EDGE = np.geomspace(1e-5, 0.02, 12)


def theta_grid(shape: Beta) -> Floats:
    """Points on [0, 1] that crowd where this density changes quickly."""
    peak = shape.mean() + shape.sd() * np.linspace(-6, 6, 73)
    grid = np.r_[np.linspace(0, 1, 61), peak]
    with suppress(NoEstimate):
        grid = np.r_[grid, shape.mode()]
    # Below 2 a parameter makes its end steep, and below 1 infinite.
    if shape.alpha < 2:
        grid = np.r_[grid[grid > 0] if shape.alpha < 1 else grid, _EDGE]
    if shape.beta < 2:
        grid = np.r_[grid[grid < 1] if shape.beta < 1 else grid, 1 - _EDGE]
    return np.unique(grid[(grid >= 0) & (grid <= 1)])


def likelihood(
    ax: Axes, heads: int, tails: int, theta: float, *, whole: bool = True, log: bool = False
) -> None:
    """The likelihood of one sequence with a dot at theta; unless `whole`, only up to the dot."""
    grid = np.unique(np.r_[theta_grid(Beta(1, 1).update(heads, tails)), theta, _EDGE, 1 - _EDGE])
    logs = coin_log_likelihood(grid, heads, tails)
    peak = logs.max()
    if log:
        depth = max(12.0, 0.8 * (heads + tails))
        heights, label = np.maximum(logs, peak - 3 * depth), "log-likelihood of the sequence"
        limits = (peak - depth, peak + 0.08 * depth)
    else:
        exponent = math.floor(peak / math.log(10) + 1e-9)
        heights = np.exp(logs - exponent * math.log(10))
        label = f"likelihood (× {power(10, exponent)})" if exponent else "likelihood"
        limits = (0, style.ceiling(heights.max()))
    shown = whole | (grid <= theta)
    curve(ax, grid[shown], heights[shown], "likelihood", "likelihood")
    if whole and heads + tails:
        upright(ax, coin_mle(heads, tails), "MLE", "MLE")
    height = heights[grid == theta][0]
    if height >= limits[0]:
        style.spot(ax, theta, height, "yours", "your θ")
    else:
        style.spot(ax, theta, limits[0], "yours", "your θ, below the picture", marker="v")
    ax.set(xlim=(0, 1), ylim=limits, xlabel=THETA, ylabel=label)
    key(ax)


def mle_scatter(ax: Axes, heads: np.ndarray, tosses: int, truth: float) -> None:
    """How often each MLE came up, given the heads in each of many experiments."""
    group = math.ceil(tosses / 100)  # whole counts to a bar, or the bars would come out uneven
    counts = np.bincount((heads + group // 2) // group)
    seen = np.flatnonzero(counts)
    places = np.minimum(seen * group / tosses, 1)
    width = min(14, 330 * group / tosses)
    style.stems(ax, places, 0, counts[seen], color=style.RED, linewidth=width)
    upright(ax, truth, "truth", "true θ")
    top = style.ceiling(max(counts.max(), 0.28 * len(heads)))
    ax.set(xlim=(-0.03, 1.03), ylim=(0, top), xlabel="MLE of θ", ylabel="experiments")
    key(ax)


def density(ax: Axes, shape: Beta, role: str = "prior", label: str = "") -> float:
    """One Beta density. Returns the height needed to show it."""
    grid = theta_grid(shape)
    heights = shape.pdf(grid)
    curve(ax, grid, heights, role, label or role)
    # An infinite end has to run off the top; show the curve at least up to its mean.
    inner = (shape.alpha >= 1) | (grid >= min(0.02, shape.mean()))
    inner &= (shape.beta >= 1) | (grid <= max(0.98, shape.mean()))
    return float(heights[inner].max())


def beta(ax: Axes, shape: Beta, role: str = "prior") -> None:
    """A Beta density with its middle 95% shaded."""
    height = density(ax, shape, role, role)
    _shade(ax, shape, role, "middle 95%")
    _density_axes(ax, height)
    key(ax)


def posterior(ax: Axes, prior: Beta, heads: int, tails: int) -> None:
    """Prior, likelihood (scaled to area 1) and posterior, with the three estimates."""
    after = prior.update(heads, tails)
    height = max(
        density(ax, prior, "prior"),
        density(ax, Beta(1, 1).update(heads, tails), "likelihood", "likelihood, scaled"),
        density(ax, after, "posterior"),
    )
    ax.lines[-1].set_zorder(1.9)  # under the broken lines, which may coincide with it
    _shade(ax, after, "posterior")
    with suppress(NoEstimate):
        upright(ax, coin_mle(heads, tails), "MLE", "MLE")
    with suppress(NoEstimate):
        upright(ax, after.mode(), "MAP", "MAP")
    upright(ax, after.mean(), "mean", "posterior mean")
    _density_axes(ax, height)
    key(ax, columns=3)


def running_estimates(ax: Axes, run: Tosses, prior: Beta, truth: float) -> None:
    """The MLE and the MAP after each toss of a run of up to 10,000."""
    heads, tails = run.running_totals()
    steps = np.unique(np.geomspace(1, len(run), 110).round().astype(int))
    counts = list(zip(heads[steps].tolist(), tails[steps].tolist(), strict=True))
    style.level(ax, truth, "truth", "true θ")
    for role, estimates in (
        ("MLE", [coin_mle(*count) for count in counts]),
        ("MAP", [prior.update(*count).mode() for count in counts]),
    ):
        curve(ax, steps, estimates, role, role, marker="o", markevery=[-1], clip_on=False)
    style.log_axis(ax, 0, 4)
    ax.set(ylim=(-0.03, 1.03), xlabel="tosses so far (log scale)", ylabel="estimate of θ")
    key(ax)


def error_curves(ax: Axes, tosses: int, prior: Beta, wins: tuple[float, float] | None) -> None:
    """Mean squared error against the true θ, shaded between the ends in `wins`."""
    grid = np.linspace(0, 1, 101)
    mle, map_ = (sum(coin_error(grid, tosses, belief)) for belief in (None, prior))
    curve(ax, grid, mle, "MLE", "MLE")
    curve(ax, grid, map_, "MAP", "MAP")
    if wins:
        ax.axvspan(*wins, color=style.PURPLE, alpha=0.12, linewidth=0, label="MAP does better")
    top = style.ceiling(max(np.max(mle), np.max(map_)))
    ax.set(xlim=(0, 1), ylim=(0, top), xlabel="true θ", ylabel="mean squared error")
    key(ax)


def shrinkage(ax: Axes, mle: Floats, map_: Floats, later: Floats) -> None:
    """Join each case's MLE to its MAP estimate and to what happened later."""
    rows = np.column_stack([mle, map_, later])
    style.strokes(ax, rows, [2, 1, 0], color="#b0b0b0", linewidth=1)
    for values, height, role in ((mle, 2, "MLE"), (map_, 1, "MAP"), (later, 0, "truth")):
        curve(ax, values, np.full(len(values), height), role, linestyle="none", marker="o")
    style.ticks(ax.yaxis, {2: "MLE", 1: "MAP", 0: "later"})
    ax.set(xlabel="batting average")


def _shade(ax: Axes, shape: Beta, role: str, label: str | None = None) -> None:
    low, high = np.clip(shape.interval(0.95), 1e-12, 1 - 1e-12)
    grid = theta_grid(shape)
    grid = np.r_[low, grid[(grid > low) & (grid < high)], high]
    outline = np.r_[low, grid, high], np.r_[0, np.minimum(shape.pdf(grid), 1e6), 0]
    style.region(ax, *outline, style.ROLES[role]["color"], label)


def _density_axes(ax: Axes, height: float) -> None:
    ax.set(xlim=(0, 1), ylim=(0, style.ceiling(max(height, 2))), xlabel=THETA, ylabel="density")
