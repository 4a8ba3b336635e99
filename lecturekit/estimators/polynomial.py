"""A polynomial under Gaussian noise: least squares, ridge and the Bayesian band."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate

MAX_DEGREE = 30


class PowerBasis:
    """The features 1, z, z², ... of z = standardised x, each power standardised in turn."""

    def __init__(self, x: Floats, degree: int) -> None:
        self.degree = degree
        self.centre, self.spread = x.mean(), x.std() if checks.varies(x) else 1.0
        powers = self._powers(x)
        self.means, sds = powers.mean(axis=0), powers.std(axis=0)
        self.means[0] = 0
        # A power that is the same at every x, as z² is for two points, has no spread to divide by.
        self.sds = np.where(sds > 1e-9, sds, 1.0)

    def _powers(self, x: Floats) -> Floats:
        return np.vander((x.ravel() - self.centre) / self.spread, self.degree + 1, increasing=True)

    def features(self, x: Floats) -> Floats:
        return (self._powers(x) - self.means) / self.sds

    def in_powers_of_x(self, weights: Floats) -> Floats:
        """Expand in exact fractions: the terms cancel too heavily for floats."""
        exact = np.vectorize(Fraction, otypes=[object])
        of_z = exact(weights) / exact(self.sds)
        of_z[0] -= of_z @ exact(self.means)
        z = exact([-self.centre, 1.0]) / Fraction(self.spread)
        of_x = of_z[-1:]
        for coefficient in of_z[-2::-1]:  # Horner's rule, on polynomials
            of_x = np.convolve(of_x, z)
            of_x[0] += coefficient
        return of_x.astype(float)


@dataclass(frozen=True, eq=False, repr=False)
class PolynomialFit:
    """A fitted polynomial, with `weights` on the standardised features."""

    weights: Floats
    sse: float
    sigma: float
    noise_sd: float | None
    _basis: PowerBasis
    # Triangular R with RᵀR = noise_sd² × the inverse of the weights' posterior covariance.
    _root: Floats

    @cached_property
    def coefficients(self) -> Floats:
        """The coefficients of 1, x, x², ..., for reading. To evaluate, use `predict`."""
        return checks.frozen(self._basis.in_powers_of_x(self.weights))

    def predict(self, x: ArrayLike) -> Any:
        x = checks.finite("x", x)
        return checks.unwrapped((self._basis.features(x) @ self.weights).reshape(x.shape))

    def rms_error(self, x: ArrayLike, y: ArrayLike) -> float:
        """The root mean squared miss on any points, such as held-out ones."""
        x, y = checks.paired(x=x, y=y)
        if not len(x):
            raise NoEstimate("With no points there are no errors to average.")
        error = math.sqrt(np.mean((y - self.predict(x)) ** 2))
        # A curve through every point still misses by its rounding, which varies by machine.
        return error if error > 1e-9 * np.ptp(y) else 0.0

    def predictive_sd(self, x: ArrayLike) -> Any:
        """The sd of a new y at x: the noise, and the doubt about the curve."""
        x = checks.finite("x", x)
        doubt = solve_triangular(self._root, self._basis.features(x).T, trans="T")
        return checks.unwrapped(self._noise() * np.sqrt(1 + (doubt**2).sum(0)).reshape(x.shape))

    def sample_curves(self, x: ArrayLike, curves: int, *, seed: int) -> Floats:
        """Curves drawn from the posterior, one a row."""
        shape = (checks.count("curves", curves), len(self.weights))
        normal = np.random.default_rng(seed).standard_normal(shape)
        weights = self.weights + self._noise() * solve_triangular(self._root, normal.T).T
        return weights @ self._basis.features(checks.column("x", x)).T

    def _noise(self) -> float:
        if self.noise_sd is None:
            raise ValueError("The posterior needs a noise level: give fit_polynomial a noise_sd.")
        return self.noise_sd

    def __repr__(self) -> str:
        shown = ", ".join(f"{value:.10g}" for value in self.coefficients)
        return f"PolynomialFit(coefficients=[{shown}], sigma={self.sigma:.6g})"


def fit_polynomial(
    x: ArrayLike,
    y: ArrayLike,
    degree: int = 1,
    *,
    prior_sd: float | None = None,
    noise_sd: float | None = None,
    standardise_on: ArrayLike | None = None,
) -> PolynomialFit:
    """Fit by maximum likelihood or, given `prior_sd` and `noise_sd`, by MAP.

    The prior is a zero-mean Gaussian on the weight of each standardised power of
    standardised x; the constant is free. `standardise_on` gives other x values to
    standardise by, which holds the prior still while points arrive.

    Examples
    --------
    >>> fit = fit_polynomial([0, 1, 2, 3], [1, 3, 4, 8], degree=1)
    >>> fit.coefficients.round(6), round(fit.predict(10), 6)
    (array([0.7, 2.2]), 22.7)
    """
    x, y = checks.paired(x=x, y=y)
    degree = checks.count("degree", degree, most=MAX_DEGREE)
    if noise_sd is not None:
        noise_sd = checks.positive("noise_sd", noise_sd)
    penalty = np.empty((0, degree + 1))
    if prior_sd is not None:
        if noise_sd is None:
            raise ValueError("prior_sd needs noise_sd too: their ratio sets the penalty.")
        penalty = np.eye(degree + 1)[1:] * noise_sd / checks.positive("prior_sd", prior_sd)
    reference = x if standardise_on is None else checks.column("standardise_on", standardise_on)
    _require_enough_points(x, reference, degree, has_prior=prior_sd is not None)

    basis = PowerBasis(reference, degree)
    # The prior acts as extra rows of data, each saying that one weight is 0.
    rows, targets = np.vstack([basis.features(x), penalty]), np.r_[y, np.zeros(len(penalty))]
    orthogonal, root = np.linalg.qr(rows)
    if np.linalg.cond(root / np.linalg.norm(root, axis=0)) > 1e13:
        raise NoEstimate(
            f"These x values are too bunched to tell {degree + 1} coefficients apart. "
            "Lower the degree, or narrow the prior."
        )
    weights = solve_triangular(root, orthogonal.T @ targets)
    weights += solve_triangular(root, orthogonal.T @ (targets - rows @ weights))  # mends rounding
    sse = float(np.sum((y - rows[: len(y)] @ weights) ** 2))
    return PolynomialFit(
        checks.frozen(weights), sse, math.sqrt(sse / len(y)), noise_sd, basis, root
    )


def gaussian_log_likelihood(residuals: ArrayLike, sigma: float) -> float:
    """The log density of independent errors with mean 0 and sd sigma.

    >>> round(gaussian_log_likelihood([0.0], sigma=1), 4)
    -0.9189
    """
    errors, sigma = checks.column("residuals", residuals), checks.positive("sigma", sigma)
    constant = -len(errors) * math.log(sigma * math.sqrt(2 * math.pi))
    return constant - float(errors @ errors) / (2 * sigma**2)


def _require_enough_points(x: Floats, reference: Floats, degree: int, has_prior: bool) -> None:
    if not len(x):
        raise NoEstimate("With no points, every curve fits equally well.")
    if not has_prior and (distinct := _count_distinct(x)) <= degree:
        raise NoEstimate(
            f"Degree {degree} needs {degree + 1} different x values and has {distinct}, so many "
            "curves fit equally well. Lower the degree, add points, or give a prior_sd."
        )
    if not len(reference) or (degree and not checks.varies(reference)):
        raise NoEstimate("The x values are all the same, so they have no spread to standardise.")


def _count_distinct(x: Floats) -> int:
    return 1 + int((np.diff(np.sort(x)) > checks.rounding_error(x)).sum())
