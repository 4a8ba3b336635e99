"""Whether a sigmoid unit has a maximum likelihood fit at all."""

import numpy as np
from scipy.optimize import linprog

from lecturekit import checks
from lecturekit.checks import Floats
from lecturekit.estimators.scales import robust_scale


def why_no_mle(x: Floats, y: Floats) -> str:
    """The reason that a table of features and its labels have no single MLE, or "" if they do."""
    if y.min() == y.max():
        return (
            f"Every label is {y[0]:g}, so the likelihood keeps rising as the intercept grows "
            "in size, and no finite MLE exists."
        )
    if not checks.varies(x).all() or _collinear(x):
        return "A feature is constant or a mix of the others, so many weights fit equally well."
    # A robust scale keeps one huge x from squeezing the overlap of the rest below the
    # solver's tolerance.
    centres, units = np.transpose([robust_scale(feature) for feature in x.T])
    signed = np.column_stack([np.ones(len(x)), (x - centres) / units]) * (2 * y - 1)[:, None]
    if _separable(signed / np.abs(signed).max(axis=1, keepdims=True)):
        return (
            "A boundary separates the classes (some cases may lie on it), so the likelihood "
            "keeps rising as the weights grow, and no finite MLE exists."
        )
    return ""


def _collinear(x: Floats) -> bool:
    """Whether some mix of the columns varies by no more than their rounding.

    Centring magnifies that: kelvin is rounded at 300, and varies by 1.
    """
    spread = x.std(axis=0)
    with np.errstate(over="ignore"):
        was_float32 = (x.astype(np.float32) == x).all(axis=0) & (x % 1 != 0).any(axis=0)
    precision = np.where(was_float32, 1e-7, 1e-11)  # a spreadsheet may save only 12 digits
    blur = min(1e-3, (precision * np.abs(x).max(axis=0) / spread).sum())
    standardised = (x - x.mean(axis=0)) / spread / np.sqrt(len(x))
    return bool(np.linalg.matrix_rank(standardised, tol=blur) < x.shape[1])


def _separable(signed: Floats) -> bool:
    """Whether some weights put no case on the wrong side and at least one on the right side.

    The linear program takes in only the cases that it has got wrong so far, to stay small.
    """
    watched, total = np.zeros(len(signed), dtype=bool), signed.sum(axis=0)
    while True:
        limits = np.zeros(watched.sum())
        weights = linprog(-total, A_ub=-signed[watched], b_ub=limits, bounds=(-1, 1)).x
        margins = signed @ weights
        wrong = np.flatnonzero((margins < -1e-11) & ~watched)
        if not wrong.size:
            return bool(margins.max() > 1e-7 and margins.min() >= -1e-11)
        watched[wrong[np.argsort(margins[wrong])[:200]]] = True
