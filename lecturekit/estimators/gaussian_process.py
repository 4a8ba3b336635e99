"""A Gaussian process: a prior on the curve itself, and its exact posterior."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import LinAlgError, cho_solve, cholesky, solve_triangular

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate

MOST_POINTS = 2000
_AT_A_TIME = 1000  # places to predict at, each of which needs a number for every point


def correlation(first: Floats, second: Floats, length: float) -> Floats:
    """The squared exponential, with a row for each of the first places."""
    with np.errstate(over="ignore"):
        return np.exp(-((np.subtract.outer(first, second) / length) ** 2) / 2)


@dataclass(frozen=True, eq=False, repr=False)
class GaussianProcessFit:
    """The posterior over curves. `log_evidence` is the log density of y under the prior."""

    length: float
    signal_sd: float
    noise_sd: float
    log_evidence: float
    _x: Floats
    _level: float
    _weights: Floats
    _root: Floats  # lower triangular L, with LLᵀ the covariance of y over signal_sd²

    def predict(self, x: ArrayLike) -> Any:
        """The posterior mean of the curve."""
        return self._at(x, lambda links: self._level + links @ self._weights)

    def curve_sd(self, x: ArrayLike) -> Any:
        """The doubt about the curve alone."""

        def doubt(links: Floats) -> Floats:
            explained = (solve_triangular(self._root, links.T, lower=True) ** 2).sum(axis=0)
            return self.signal_sd * np.sqrt((1 - explained).clip(0))

        return self._at(x, doubt)

    def predictive_sd(self, x: ArrayLike) -> Any:
        """The sd of a new y at x: the noise, and the doubt about the curve."""
        return checks.unwrapped(np.hypot(self.curve_sd(x), self.noise_sd))

    def _at(self, x: ArrayLike, answer: Callable[[Floats], Floats]) -> Any:
        places = checks.finite("x", x)
        batches = np.array_split(places.ravel(), 1 + places.size // _AT_A_TIME)
        answers = [answer(correlation(batch, self._x, self.length)) for batch in batches]
        return checks.unwrapped(np.concatenate(answers).reshape(places.shape))

    def __repr__(self) -> str:
        settings = f"length={self.length:g}, signal_sd={self.signal_sd:g}"
        return (
            f"GaussianProcessFit({len(self._x):,} points, {settings}, noise_sd={self.noise_sd:g})"
        )


def fit_gaussian_process(
    x: ArrayLike, y: ArrayLike, length: float, signal_sd: float, noise_sd: float
) -> GaussianProcessFit:
    """The prior is centred on the mean of y, and has the squared exponential covariance.

    `length` is in the unit of x, and the two sds are in that of y.

    Examples
    --------
    >>> fit = fit_gaussian_process([0, 1, 2], [1, 3, 2], length=1, signal_sd=1, noise_sd=0.1)
    >>> fit.predict([1, 50]).round(1), round(fit.curve_sd(50), 6)
    (array([3., 2.]), 1.0)
    """
    x, y = checks.paired(x=x, y=y)
    length, signal_sd = checks.positive("length", length), checks.positive("signal_sd", signal_sd)
    noise_sd = checks.positive("noise_sd", noise_sd)
    if not len(x):
        raise NoEstimate("With no points, y has no mean for the prior to be centred on.")
    if len(x) > MOST_POINTS:
        raise ValueError(
            f"x may have up to {MOST_POINTS:,} points, not {len(x):,}. The work grows as the cube "
            "of their number, so take a sample of them, or average their neighbours."
        )
    covariance = correlation(x, x, length)
    covariance[np.diag_indices(len(x))] += (noise_sd / signal_sd) ** 2
    try:
        root = cholesky(covariance, lower=True, overwrite_a=True)
        if root.diagonal().min() < 1e-6:  # what is left of such a point's variance is rounding
            raise LinAlgError
    except LinAlgError:
        raise NoEstimate(
            "With so little noise, some points fix their neighbours exactly, and rounding errors "
            "would decide the curve. Raise noise_sd, or shorten the length."
        ) from None
    heights = y - y.mean()
    weights = cho_solve((root, True), heights)
    misfit = (heights / signal_sd) @ (weights / signal_sd) / 2
    breadth = np.log(root.diagonal() * signal_sd * math.sqrt(math.tau)).sum()
    log_evidence = -float(misfit + breadth)
    return GaussianProcessFit(length, signal_sd, noise_sd, log_evidence, x, y.mean(), weights, root)
