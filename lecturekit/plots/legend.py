"""The legend that the course's pictures use."""

from typing import Any

from matplotlib.artist import Artist, allow_rasterization
from matplotlib.axes import Axes
from matplotlib.legend import Legend


class Key(Artist):
    """A legend that is built only when it is drawn.

    Building one takes a quarter of a lab's frame, and most frames replay the last.
    """

    zorder = 5

    def __init__(self, ax: Axes, columns: int) -> None:
        super().__init__()
        self.columns = columns
        self.handles, self.labels = ax.get_legend_handles_labels()
        self.set_clip_on(False)

    def get_window_extent(self, renderer: Any = None) -> Any:
        return self._fitting_legend(renderer).get_window_extent(renderer)

    @allow_rasterization
    def draw(self, renderer: Any) -> None:
        self._fitting_legend(renderer).draw(renderer)

    def _fitting_legend(self, renderer: Any) -> Legend:
        """The legend in as many columns as the width of the axes allows."""
        parent: Any = self.axes
        for columns in range(self.columns, 0, -1):
            legend = self._legend(columns)
            if legend.get_window_extent(renderer).width <= parent.bbox.width:
                break
        return legend

    def _legend(self, columns: int) -> Legend:
        parent: Any = self.axes
        return Legend(
            parent,
            self.handles,
            self.labels,
            loc="lower left",
            bbox_to_anchor=(0, 1.01),
            ncols=columns,
            frameon=False,
            borderaxespad=0,
            borderpad=0,
            columnspacing=1.1,
            handletextpad=0.5,
            labelspacing=0.2,
        )


def key(ax: Axes, columns: int = 4) -> None:
    """A legend above the axes, where it can hide nothing.

    >>> lk.plots.curve(ax, [0, 1], [1, 1], "prior", "flat prior")
    >>> lk.plots.key(ax)
    """
    ax.add_artist(Key(ax, columns))
