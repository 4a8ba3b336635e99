"""Pictures of belief in a few hypotheses."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from lecturekit.estimators.beliefs import Beliefs
from lecturekit.estimators.beta import Beta
from lecturekit.estimators.checks import Floats
from lecturekit.plots import style
from lecturekit.plots.coin import THETA, theta_grid
from lecturekit.plots.legend import key
from lecturekit.plots.style import curve


def belief_path(ax: Axes, tosses: np.ndarray, fair: Floats) -> None:
    """The probability of the fair coin after so many tosses."""
    shown = style.thinned(len(fair), 300)
    marker = "o" if len(fair) <= 40 else ""
    curve(ax, tosses[shown], fair[shown], "posterior", "posterior", marker=marker, clip_on=False)
    style.level(ax, fair[0], "prior", "prior")
    _belief_axes(ax, style.ceiling(max(tosses[-1], 10)))


def belief_runs(ax: Axes, tosses: np.ndarray, fair: Floats) -> None:
    """Many paths, one a row, and their median."""
    style.strokes(ax, tosses, fair, color=style.BLUE, linewidth=0.7, alpha=0.5, label="one run")
    curve(ax, tosses, np.median(fair, axis=0), "posterior", "median of the runs", linewidth=3.5)
    _belief_axes(ax, tosses[-1])


def _belief_axes(ax: Axes, tosses: float) -> None:
    style.level(ax, 0.5, "guide")
    ax.set(xlim=(0, tosses), ylim=(-0.03, 1.03), xlabel="tosses", ylabel="P(fair coin)")
    key(ax)


def many_coins(ax: Axes, beliefs: Beliefs, limit: Beta) -> None:
    """Belief in evenly spaced values of θ, beside the density that it approaches."""
    thetas, heights = np.array(list(beliefs)), np.array(list(beliefs.values()))
    spacing = thetas[1] - thetas[0]
    width = min(12, 230 * spacing)
    style.stems(ax, thetas, 0, heights, color=style.BLUE, linewidth=width)
    curve(ax, thetas, np.zeros(len(thetas)), "data", marker="|", clip_on=False)
    grid = theta_grid(limit)
    scaled = limit.pdf(grid) * spacing
    curve(ax, grid, scaled, "truth", "Beta posterior × spacing")
    top = min(1.05, style.ceiling(max(heights.max(), scaled.max())))
    ax.set(xlim=(-0.02, 1.02), ylim=(0, top), xlabel=THETA, ylabel="posterior probability")
    key(ax)


def votes(ax: Axes, beliefs: Beliefs, labels: Mapping[str, str]) -> None:
    """One pile for each label, made of the hypotheses that vote for it."""
    piles = dict.fromkeys(labels.values(), 0.0)
    for hypothesis, weight in beliefs.items():
        place, base = list(piles).index(labels[hypothesis]), piles[labels[hypothesis]]
        is_map = hypothesis in beliefs.most_probable()
        x, y = place + np.array([-0.3, 0.3, 0.3, -0.3]), base + weight * np.array([0, 0, 1, 1])
        colour = style.PURPLE if is_map else style.BLUE
        style.region(ax, x, y, colour, alpha=0.3, edgecolor=style.INK, linewidth=1.5)
        if weight >= 0.06:
            name = f"{hypothesis}: {weight:.2f}" + (" (MAP)" if is_map else "")
            ax.text(place, base + weight / 2, name, ha="center", va="center")
        piles[labels[hypothesis]] += weight
    style.ticks(ax.xaxis, {place: f"votes for {label}" for place, label in enumerate(piles)})
    ax.set(xlim=(-0.5, len(piles) - 0.5), ylim=(0, 1.02), ylabel="posterior probability")
