"""The course's one style. Each role keeps its colour and its line style in every picture."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.ticker import FixedFormatter, FixedLocator, NullLocator
from matplotlib.transforms import Transform
from numpy.typing import ArrayLike

INK, GREY, PALE = "#1a1a1a", "#6e6e6e", "#d9d9d9"
# After Okabe and Ito's colour-blind palette, darkened to show on white.
BLUE, GREEN, AMBER, RED, PURPLE = "#0072b2", "#00875f", "#c58400", "#d55e00", "#9c3a87"

ROLES: dict[str, dict[str, Any]] = {
    "prior": {"color": GREEN, "linestyle": (0, (3, 2)), "linewidth": 2},
    "likelihood": {"color": AMBER, "linestyle": (0, (6, 1, 1, 1)), "linewidth": 2.2},
    "posterior": {"color": BLUE, "linestyle": "-", "linewidth": 2.6},
    "MLE": {"color": RED, "linestyle": (0, (1, 1)), "linewidth": 2.4},
    "MAP": {"color": PURPLE, "linestyle": (0, (6, 2)), "linewidth": 2},
    "mean": {"color": BLUE, "linestyle": (0, (4, 1.5, 1, 1.5, 1, 1.5)), "linewidth": 1.6},
    "truth": {"color": INK, "linestyle": "-", "linewidth": 1.2},
    "yours": {"color": "#7a4a12", "linestyle": "-", "linewidth": 3.2},
    "rival": {"color": INK, "linestyle": (0, (9, 2)), "linewidth": 1.4},
    "guide": {"color": GREY, "linestyle": (0, (2, 3)), "linewidth": 1},
    "data": {"color": INK, "linestyle": "none", "marker": "o", "markersize": 5},
}

SIZE = (7.2, 4.2)  # inches; a slide scales this so that 12 pt text is over 18 px

_SETTINGS: dict[Any, Any] = {
    "font.size": 12,
    "font.sans-serif": ["DejaVu Sans", "Arial"],
    "axes.titlesize": 12,
    "axes.titley": 1.0,  # a fixed place spares matplotlib from measuring every tick
    "axes.spines.top": False,
    "axes.spines.right": False,
    "figure.subplot.left": 0.125,
    "figure.subplot.right": 0.95,
    "figure.subplot.bottom": 0.145,
    "figure.subplot.top": 0.86,
    "figure.subplot.wspace": 0.36,
    "legend.frameon": False,
    "savefig.bbox": None,
    "svg.fonttype": "none",
}


@contextmanager
def course_style(**extra: Any) -> Iterator[None]:
    """A context in which matplotlib uses the course's settings."""
    # Not rc_context, which copies all three hundred settings: a millisecond of every frame.
    settings: Any = matplotlib.rcParams
    before = {name: settings[name] for name in _SETTINGS | extra}
    try:
        settings.update(_SETTINGS | extra)
        yield
    finally:
        settings.update(before)


def settings_in_force() -> str:
    """All of matplotlib's settings, as something to compare."""
    # Through `dict`, because reading the backend's entry in the usual way would import pyplot.
    return repr(list(dict.values(matplotlib.rcParams)))


def curve(ax: Axes, x: ArrayLike, y: ArrayLike, role: str, label: str = "", **changes: Any) -> None:
    """A curve in the colour and line style of its role.

    >>> lk.plots.curve(ax, [0, 1], [0, 2], "posterior", "after one head")
    """
    ax.plot(x, y, label=label or None, **(ROLES[role] | changes))


def upright(ax: Axes, x: float, role: str, label: str = "") -> None:
    """A line from the bottom of the axes to the top."""
    _rule(ax, [x, x], [0, 1], ax.get_xaxis_transform(), role, label)


def level(ax: Axes, y: float, role: str, label: str = "") -> None:
    """A line across the axes."""
    _rule(ax, [0, 1], [y, y], ax.get_yaxis_transform(), role, label)


def _rule(ax: Axes, x: ArrayLike, y: ArrayLike, frame: Transform, role: str, label: str) -> None:
    look = {"label": label, "clip_on": False, **ROLES[role]}
    ax.add_artist(Line2D(x, y, transform=frame, **look))


def spot(ax: Axes, x: float, y: float, role: str, label: str = "", marker: str = "o") -> None:
    curve(ax, [x], [y], role, label, linestyle="none", marker=marker, markersize=10, clip_on=False)


def region(
    ax: Axes, x: ArrayLike, y: ArrayLike, colour: str, label: str | None = None, **changes: Any
) -> None:
    """Tint the inside of an outline. Unlike `fill`, this leaves the axis limits alone."""
    look: dict[str, Any] = {"facecolor": colour, "alpha": 0.16, "linewidth": 0, **changes}
    ax.add_artist(Polygon(np.column_stack([x, y]), label=label, **look))


def strokes(ax: Axes, xs: ArrayLike, ys: ArrayLike, **style: Any) -> None:
    """Draw each row as a separate stroke of one line, which is far quicker than many lines."""
    x, y = (
        np.column_stack([rows, np.full(len(rows), np.nan)]).ravel()
        for rows in np.broadcast_arrays(xs, ys)
    )
    ax.plot(x, y, **{"solid_capstyle": "butt", **style})


def stems(ax: Axes, x: ArrayLike, bottom: ArrayLike, top: ArrayLike, **style: Any) -> None:
    x, bottom, top = np.broadcast_arrays(x, bottom, top)
    strokes(ax, x[:, None], np.column_stack([bottom, top]), **style)


def ticks(axis: Axis, labels: dict[float, str]) -> None:
    """As `set_ticks`, without building the tick artists on every frame."""
    axis.set_major_locator(FixedLocator(list(labels)))
    axis.set_major_formatter(FixedFormatter(list(labels.values())))
    axis.set_minor_locator(NullLocator())


def log_axis(ax: Axes, low: int, high: int) -> None:
    """Make x logarithmic from 10^low to 10^high, with plainly written ticks."""
    ax.set(xscale="log", xlim=(10.0**low, 10.0**high))
    ticks(ax.xaxis, {10.0**power: f"{10**power:,}" for power in range(low, high + 1)})


def ceiling(height: float) -> float:
    """The next of a few fixed scales, so that an axis holds still while a curve grows."""
    decade = 10 ** np.floor(np.log10(height))
    return float(next(step * decade for step in (1.5, 3, 6, 15) if step * decade >= 1.03 * height))


def padded(values: ArrayLike, margin: float = 0.08) -> tuple[float, float]:
    low, high = float(np.min(values)), float(np.max(values))
    room = margin * (high - low) or 1.0
    return low - room, high + room


def thinned(count: int, most: int) -> np.ndarray:
    """At most so many evenly spread indices, the first and the last among them."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(int)
