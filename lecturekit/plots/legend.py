"""The legend that the course's pictures use."""

from typing import Any

from matplotlib.artist import Artist, allow_rasterization
from matplotlib.axes import Axes
from matplotlib.legend import Legend

# Where a line or a shape lies has no bearing on its entry in a legend.
_PLACE = {"_x", "_y", "_xy", "_xorig", "_yorig", "_x0", "_width", "_path", "_transformed_path"}
_PLACE |= {"_transform", "clipbox", "_remove_method"}


class Key(Artist):
    """A legend that is built only when it is drawn.

    Building one takes a quarter of a lab's frame, and most frames replay the last.
    """

    zorder = 5

    def __init__(self, ax: Axes, columns: int) -> None:
        super().__init__()
        self._columns = columns
        self._handles, self._labels = ax.get_legend_handles_labels()
        self.set_clip_on(False)

    def look(self) -> Any:
        """All that decides how the legend is drawn."""
        looks = [
            (type(handle), {k: v for k, v in vars(handle).items() if k not in _PLACE})
            for handle in self._handles
        ]
        return self._columns, self._labels, looks

    def get_window_extent(self, renderer: Any = None) -> Any:
        return self._legend().get_window_extent(renderer)

    @allow_rasterization
    def draw(self, renderer: Any) -> None:
        self._legend().draw(renderer)

    def _legend(self) -> Legend:
        parent: Any = self.axes
        return Legend(
            parent,
            self._handles,
            self._labels,
            loc="lower left",
            bbox_to_anchor=(0, 1.01),
            ncols=self._columns,
            frameon=False,
            borderaxespad=0,
            borderpad=0,
            columnspacing=1.1,
            handletextpad=0.5,
            labelspacing=0.2,
        )


def key(ax: Axes, columns: int = 4) -> None:
    """A legend above the axes, where it can hide nothing."""
    ax.add_artist(Key(ax, columns))
