"""Small sets of real data. Each CSV file beside this one begins with its citation.

Every function returns a fresh NumPy record array, whose columns are attributes.
"""

from importlib.resources import files

import numpy as np


def kerrich() -> np.recarray:
    """Running totals of one coin (Kerrich 1946): tosses, heads.

    >>> int(kerrich().heads[-1])
    5067
    """
    return _load("kerrich")


def batting() -> np.recarray:
    """18 batters in 1970 (Efron and Morris 1975): name, hits, at_bats, later_average."""
    return _load("batting")


def galton() -> np.recarray:
    """928 pairs of heights in inches (Galton 1886): parent, child."""
    return _load("galton")


def o_rings() -> np.recarray:
    """23 shuttle flights (Dalal, Fowlkes and Hoadley 1989): temperature (°F), distress."""
    return _load("o_rings")


def christenings() -> np.recarray:
    """London, 1629 to 1710 (Arbuthnot 1710): year, boys, girls."""
    return _load("christenings")


def _load(name: str) -> np.recarray:
    lines = (files(__name__) / f"{name}.csv").read_text(encoding="utf-8").splitlines()
    rows = [line for line in lines if not line.startswith("#")]
    return np.genfromtxt(rows, delimiter=",", names=True, dtype=None).view(np.recarray)
