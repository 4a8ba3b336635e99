"""A line under Laplace noise: least absolute errors, as a linear program."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import linprog

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate
from lecturekit.estimators.scales import robust_scale

# Added to the error's gradient, this picks one end of a range of lines that tie. Its slant is
# irrational, so that no range lies square to it.
_TILT = 1e-8 * np.array([1, np.pi])
_SOLVED_WHOLE = 400  # points
_TOLERANCE = 1e-10
_EXACTING = {
    "presolve": False,
    "primal_feasibility_tolerance": _TOLERANCE,
    "dual_feasibility_tolerance": _TOLERANCE,
}


def fit_laplace_line(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The intercept and slope that make the sum of absolute errors least.

    >>> [round(value, 6) for value in fit_laplace_line([0, 1, 2, 3, 4], [1, 3, 50, 7, 9])]
    [1.0, 2.0]
    """
    x, y = checks.paired(x=x, y=y)
    if not checks.varies(x):
        raise NoEstimate("A line needs 2 different x values.")
    (x_centre, x_unit), (y_centre, y_unit) = robust_scale(x), robust_scale(y)
    design = np.column_stack([np.ones(len(x)), (x - x_centre) / x_unit])
    heights = (y - y_centre) / y_unit
    line = _best_line(design, heights, _rough_line(design, heights), _TILT)
    other = _best_line(design, heights, line, -_TILT)
    # Far from zero the points themselves are rounded, and the line is no sharper than they are.
    blur = 1e-9 + 1e-14 * (abs(x_centre) / x_unit + abs(y_centre) / y_unit)
    if np.abs(line - other).max() > blur * (1 + np.abs(line).max()):
        raise NoEstimate(
            "Several lines tie for the least absolute error: between them, what one point "
            "gains another loses."
        )
    slope = line[1] * y_unit / x_unit
    return float(y_centre + line[0] * y_unit - slope * x_centre), float(slope)


def _rough_line(design: Floats, y: Floats) -> Floats:
    """The best line through a sample of the points."""
    if len(y) <= _SOLVED_WHOLE:
        return np.zeros(2)
    sample = np.random.default_rng(0).choice(len(y), round(len(y) ** (2 / 3)), replace=False)
    design, y = design[sample], y[sample]
    return _best_line(design, y, _rough_line(design, y), np.zeros(2))


def _best_line(design: Floats, y: Floats, guess: Floats, tilt: Floats) -> Floats:
    """Solve the dual program: each point pulls with a force from -1 to 1, and the pulls balance.

    A point far from the guess pulls with all its force, so only the near ones need solving for.
    If the answer puts a far point on its other side, more points are taken as near.
    """
    count = max(_SOLVED_WHOLE, round(3 * len(y) ** (2 / 3)))
    while True:
        misses = y - design @ guess
        distances = np.abs(misses) / np.hypot(1, design[:, 1])
        near = np.zeros(len(y), dtype=bool)
        near[np.argpartition(distances, min(count, len(y) - 1))[:count]] = True
        pulls = np.where(near | (distances < _TOLERANCE), 0, np.sign(misses))
        program = linprog(
            -y[near],
            A_eq=design[near].T,
            b_eq=tilt - pulls @ design,
            bounds=(-1, 1),
            method="highs-ipm" if near.sum() > _SOLVED_WHOLE else "highs-ds",
            options=_EXACTING,
        )
        if program.success:
            guess = -program.eqlin.marginals
            misses = y - design @ guess
            if (near | (np.abs(misses) - pulls * misses < 100 * _TOLERANCE)).all():
                return guess
        elif near.all():
            raise ValueError(f"x and y span too many orders of magnitude: {program.message}")
        count += count // 2
