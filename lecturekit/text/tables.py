"""Tables that show as text and as HTML."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

import numpy as np
from scipy.special import logsumexp

from lecturekit.checks import Floats
from lecturekit.text.writing import from_log, number

_HYPOTHESES_SHOWN = 12


class Table:
    """Columns of numbers or words that show as a table in a notebook.

    >>> Table({"tosses": [10, 100], "gap": [0.0909, 0.05]})
    tosses     gap
        10  0.0909
       100    0.05
    """

    def __init__(self, columns: dict[str, Any], digits: int = 4) -> None:
        self._rows = [list(columns)] + [
            [cell if isinstance(cell, str) else number(cell, digits) for cell in row]
            for row in zip(*columns.values(), strict=True)
        ]

    def __repr__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self._rows, strict=True)]
        return "\n".join("  ".join(map(str.rjust, row, widths)).rstrip() for row in self._rows)

    def _repr_html_(self) -> str:
        def line(row: list[str], tag: str) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"

        head, *body = self._rows
        rows = "".join(line(row, "td") for row in body)
        # In a narrow window the table scrolls, and the keyboard must be able to reach it.
        return f'<table tabindex="0"><thead>{line(head, "th")}</thead><tbody>{rows}</tbody></table>'


def bayes_table(hypotheses: Sequence[Any], columns: Mapping[str, Floats]) -> Table:
    """A row for each of the most probable hypotheses, one for all the others, and the totals.

    The columns hold logs, and the last of them ranks the rows.
    """
    *_, ranking = columns.values()
    ranked = np.argsort(-ranking.round(9), kind="stable")
    shown, hidden = np.sort(ranked[:_HYPOTHESES_SHOWN]), ranked[_HYPOTHESES_SHOWN:]
    sums = {f"{hidden.size:,} others": hidden} if hidden.size else {}
    sums["total"] = ranked
    table = {"hypothesis": [str(hypotheses[row]) for row in shown] + list(sums)}
    for title, logs in columns.items():
        table[title] = [from_log(logs[row], 4) for row in shown]
        for rows in sums.values():
            # A sum of likelihoods means nothing.
            table[title].append("" if title == "likelihood" else from_log(logsumexp(logs[rows]), 4))
    return Table(table)
