"""A picture of a room's guesses beside the truth."""

from collections.abc import Mapping
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from lecturekit.plots import style
from lecturekit.plots.legend import key
from lecturekit.text.writing import number


def show_of_hands(ax: Axes, hands: Mapping[Any, int], truth: float | str) -> None:
    """Guesses are numbers, or the letters of all of a question's options in order."""
    places = list(hands)
    if isinstance(truth, str):
        style.ticks(ax.xaxis, dict(enumerate(hands)))
        ax.set(xlim=(-0.6, len(hands) - 0.4))
        places, place, name = list(range(len(hands))), float(places.index(truth)), truth
    else:
        ax.set(xlim=style.padded([*hands, truth]))
        place, name = truth, number(truth, 4)
    colour = style.ROLES["yours"]["color"]
    style.stems(ax, places, 0, list(hands.values()), color=colour, linewidth=14, label="the room")
    style.upright(ax, place, "truth", f"the answer: {name}")
    ax.yaxis.set_major_locator(MaxNLocator(3, integer=True))
    ax.set(ylim=(0, 1.25 * max(1, *hands.values())), ylabel="hands")
    key(ax)
