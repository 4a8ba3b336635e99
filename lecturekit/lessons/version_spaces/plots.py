"""A picture of belief in every rule of a small space."""

import itertools

import numpy as np
from matplotlib.axes import Axes

from lecturekit.estimators.beliefs import Beliefs
from lecturekit.estimators.concepts import ANY, Boundaries, ConceptSpace, Rule
from lecturekit.plots import style


def rules(
    ax: Axes, space: ConceptSpace, beliefs: Beliefs, boundaries: Boundaries | None = None
) -> None:
    """One bar a rule. The last attribute picks the column, and the others the row.

    >>> space = lk.ConceptSpace({"size": ["small", "large"], "shade": ["dark", "light"]})
    >>> examples = [(("large", "dark"), True), (("small", "dark"), False)]
    >>> lk.plots.rules(ax, space, space.posterior(examples))
    """
    *leading, last = ((ANY, *values) for values in space.values)
    rows = list(itertools.product(*leading))

    def cell(rule: Rule) -> tuple[int, int]:
        if rule.pattern is None:
            return 0, len(rows)
        return last.index(rule.pattern[-1]), rows.index(rule.pattern[:-1])

    left, row = np.array([cell(rule) for rule in beliefs], dtype=float).T
    chances = np.array(list(beliefs.values()))
    full = next(scale for scale in (0.1, 0.25, 0.5, 1) if chances.max() <= scale + 1e-9)
    row_height = 72 * ax.bbox.height / ax.figure.dpi / (len(rows) + 1.2)  # points
    thickness = min(14, 0.7 * row_height)
    for length, colour in ((1, "#ececec"), (chances / full, style.BLUE)):
        ends = np.column_stack([left, left + 0.7 * length])
        style.strokes(ax, ends, row[:, None], color=colour, linewidth=thickness)
    if boundaries:
        for rule in dict.fromkeys([boundaries.specific, *boundaries.general]):
            mark = "S" if rule == boundaries.specific else ""
            if rule in boundaries.general:
                mark += "G"
            ax.text(cell(rule)[0] + 0.73, cell(rule)[1], mark, va="center", weight="bold")
    names = [", ".join(values) for values in rows] + ["nothing"]
    style.ticks(ax.yaxis, dict(enumerate(names)))
    style.ticks(ax.xaxis, {place + 0.35: value for place, value in enumerate(last)})
    ax.set(xlim=(-0.05, len(last)), ylim=(len(rows) + 0.6, -0.6))
    ax.set(xlabel=space.names[-1], ylabel=", ".join(space.names[:-1]))
    ax.set_title(f"Posterior of each rule. A full bar is {full:g}.", loc="left")
