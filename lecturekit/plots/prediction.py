"""Pictures of forecasts."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from lecturekit.estimators.checks import Floats
from lecturekit.plots import style
from lecturekit.plots.legend import key
from lecturekit.plots.style import curve

_FORECASTS = {"MLE": ("MLE", "^"), "MAP": ("MAP", "s"), "full Bayes": ("posterior", "o")}


def forecasts(ax: Axes, chances: Mapping[str, Floats]) -> None:
    """The probability of each number of heads, by "MLE", "MAP" and "full Bayes"."""
    for name in reversed(list(chances)):
        role, marker = _FORECASTS[name]
        heads = np.arange(len(chances[name]))
        curve(ax, heads, chances[name], role, name, marker=marker, clip_on=False)
    top = min(1.05, style.ceiling(max(values.max() for values in chances.values())))
    ax.xaxis.set_major_locator(MaxNLocator(10, integer=True, steps=[1, 2, 5, 10]))
    most = next((end for end in (2, 5, 10, 20, 40) if end >= heads[-1]), heads[-1])
    ax.set(xlim=(-0.03 * most, 1.03 * most), ylim=(0, top), ylabel="probability")
    ax.set(xlabel="heads in the tosses to come")
    key(ax)


def monte_carlo(ax: Axes, estimates: Floats, exact: float, plug_in: float) -> None:
    """A running average of up to 10,000 draws, closing on the exact value."""
    draws = np.unique(np.geomspace(1, len(estimates), 200).round().astype(int))
    running = estimates[draws - 1]
    curve(ax, draws, running, "posterior", "Monte Carlo", marker="o", markevery=[-1], clip_on=False)
    style.level(ax, exact, "truth", "exact")
    style.level(ax, plug_in, "MAP", "MAP plugged in")
    style.log_axis(ax, 0, 4)
    top = min(1.02, style.ceiling(max(2 * exact, plug_in, running.max())))
    ax.set(ylim=(0, top), xlabel="draws of θ (log scale)", ylabel="probability of the streak")
    key(ax)
