"""Labs for lesson 6: lines through the points that they are given."""

import math

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lecturekit.checks import NoEstimate
from lecturekit.estimators.laplace_line import fit_laplace_line
from lecturekit.estimators.polynomial import (
    fit_polynomial,
    gaussian_log_likelihood,
)
from lecturekit.lessons.least_squares import plots
from lecturekit.lessons.points import varied
from lecturekit.plots import style
from lecturekit.plots.legend import key
from lecturekit.plots.regression import line, points
from lecturekit.text.writing import number
from lecturekit.widgets.controls import Slider
from lecturekit.widgets.lab import Lab


def line_by_hand(x: ArrayLike, y: ArrayLike) -> Lab:
    """Fit a line by hand, and watch the squared error and the likelihood.

    >>> lk.labs.line_by_hand([170, 182, 165, 175], [39, 44, 38, 42])
    Lab(...)
    """
    x, y = varied(x, y)
    best, middle = fit_polynomial(x, y), _round(x.mean(), x.std())

    def draw(ax: Axes, height: float, slope: float, sigma: float) -> str:
        """The points and your line. Upright strokes are the residuals; each sideways bell
        shows which values of y your line and σ expect at that x."""
        fitted = height + slope * (x - middle)
        points(ax, x, y, margin=0.4)
        line(ax, height - slope * middle, slope, "yours", "your line")
        plots.bells(ax, x, y, fitted, sigma)
        key(ax)
        sse, constant = np.sum((y - fitted) ** 2), gaussian_log_likelihood(0 * y, sigma)
        return (
            f"y = {_equation(height - slope * middle, slope)}. SSE = {number(sse, 4)}.\n"
            f"Log-likelihood = {number(constant, 4)} − {number(sse, 4)}/(2 × {sigma:g}²) "
            f"= {number(gaussian_log_likelihood(y - fitted, sigma), 4)}."
        )

    size = _round(y.std(), y.std())
    controls = {
        "height": _around(f"Height at x = {middle:g}", y.mean(), 2 * y.std()),
        "slope": _around("Slope", 0, 2 * y.std() / x.std()),
        "sigma": Slider("Noise σ", size / 20, size * 2, size / 2, log=True),
    }
    exact = {"height": best.predict(middle), "slope": best.coefficients[1]}
    return Lab(draw, controls, {"Least squares": {k: float(f"{v:.7g}") for k, v in exact.items()}})


def outlier(x: ArrayLike, y: ArrayLike) -> Lab:
    """Move the rightmost point, under two models of the noise.

    >>> lk.labs.outlier([0, 1, 2, 3, 4], [1, 3, 4, 8, 9])
    Lab(...)
    """
    x, y = varied(x, y)
    last, shift = x.argmax(), _around("Move the last point", 0, 2 * np.ptp(y))

    def draw(ax: Axes, shift: float) -> str:
        """The points, the last of them movable, with the maximum likelihood line under
        Gaussian noise and under Laplace noise."""
        moved = y.copy()
        moved[last] += shift
        points(ax, x, moved)
        ax.set(ylim=style.padded([*y, y[last] - reach, y[last] + reach], 0.04))
        style.spot(ax, x[last], moved[last], "yours")
        intercept, slope = fit_polynomial(x, moved).coefficients
        line(ax, intercept, slope, "MLE", "Gaussian noise")
        lines = [f"Gaussian noise, least squares: y = {_equation(intercept, slope)}."]
        try:
            robust = fit_laplace_line(x, moved)
            line(ax, *robust, "rival", "Laplace noise")
            lines.append(f"Laplace noise, least absolute errors: y = {_equation(*robust)}.")
        except NoEstimate as reason:
            lines.append(f"Laplace noise: {reason}")
        key(ax)
        return "\n".join(lines)

    reach = shift.high
    presets = {"Far below": {"shift": -reach}, "Far above": {"shift": reach}}
    return Lab(draw, {"shift": shift}, presets)


def _round(value: float, scale: float) -> float:
    """Round to the leading digit of `scale`."""
    return round(float(value), -math.floor(math.log10(scale)))


def _around(label: str, centre: float, reach: float) -> Slider:
    """A slider with round ends and steps that covers centre ± reach."""
    step = 10.0 ** math.floor(math.log10(reach / 20))
    low, high = (_round(centre + sign * reach, 10 * step) for sign in (-1, 1))
    return Slider(label, low, high, _round(centre, step), step)


def _equation(intercept: float, slope: float) -> str:
    return f"{number(intercept, 4)} {'−' if slope < 0 else '+'} {number(abs(slope), 4)} x"
