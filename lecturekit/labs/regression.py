"""Labs for lessons 6 and 10: lines and curves through the points that they are given."""

import math
from functools import cache, lru_cache

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lecturekit import plots
from lecturekit.estimators import checks
from lecturekit.estimators.checks import Floats, NoEstimate
from lecturekit.estimators.laplace_line import fit_laplace_line
from lecturekit.estimators.polynomial import (
    PolynomialFit,
    fit_polynomial,
    gaussian_log_likelihood,
)
from lecturekit.labs.controls import Redraw, Slider
from lecturekit.labs.lab import Lab
from lecturekit.plots import style
from lecturekit.text.writing import counted, number

TOP_DEGREE = 12


def line_by_hand(x: ArrayLike, y: ArrayLike) -> Lab:
    """Fit a line by hand, and watch the squared error and the likelihood."""
    x, y = _varied(x, y)
    best, middle = fit_polynomial(x, y), _round(x.mean(), x.std())

    def draw(ax: Axes, height: float, slope: float, sigma: float) -> str:
        """The points and your line. Upright strokes are the residuals; each sideways bell
        shows which values of y your line and σ expect at that x."""
        fitted = height + slope * (x - middle)
        plots.points(ax, x, y, margin=0.4)
        plots.line(ax, height - slope * middle, slope, "yours", "your line")
        plots.bells(ax, x, y, fitted, sigma)
        plots.key(ax)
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
    """Move the rightmost point, under two models of the noise."""
    x, y = _varied(x, y)
    last, shift = x.argmax(), _around("Move the last point", 0, 2 * np.ptp(y))

    def draw(ax: Axes, shift: float) -> str:
        """The points, the last of them movable, with the maximum likelihood line under
        Gaussian noise and under Laplace noise."""
        moved = y.copy()
        moved[last] += shift
        plots.points(ax, x, moved)
        ax.set(ylim=style.padded([*y, y[last] - reach, y[last] + reach], 0.04))
        style.spot(ax, x[last], moved[last], "yours")
        intercept, slope = fit_polynomial(x, moved).coefficients
        plots.line(ax, intercept, slope, "MLE", "Gaussian noise")
        lines = [f"Gaussian noise, least squares: y = {_equation(intercept, slope)}."]
        try:
            robust = fit_laplace_line(x, moved)
            plots.line(ax, *robust, "rival", "Laplace noise")
            lines.append(f"Laplace noise, least absolute errors: y = {_equation(*robust)}.")
        except NoEstimate as reason:
            lines.append(f"Laplace noise: {reason}")
        plots.key(ax)
        return "\n".join(lines)

    reach = shift.high
    presets = {"Far below": {"shift": -reach}, "Far above": {"shift": reach}}
    return Lab(draw, {"shift": shift}, presets)


def ridge(x: ArrayLike, y: ArrayLike, x_held: ArrayLike, y_held: ArrayLike, noise_sd: float) -> Lab:
    """Choose a degree and a prior width, judged by held-out points."""
    (x, y), (x_held, y_held) = _varied(x, y), checks.paired(x_held, y_held)
    noise_sd = checks.positive("noise_sd", noise_sd)

    def errors(fit: PolynomialFit) -> tuple[float, float]:
        return fit.rms_error(x, y), fit.rms_error(x_held, y_held)

    @lru_cache(maxsize=4)
    def map_fits(width: float) -> tuple[list[PolynomialFit], Floats]:
        degrees = range(TOP_DEGREE + 1)
        fits = [fit_polynomial(x, y, d, prior_sd=width, noise_sd=noise_sd) for d in degrees]
        return fits, np.array([errors(fit) for fit in fits]).T

    @cache
    def mle(degree: int) -> PolynomialFit:
        return fit_polynomial(x, y, degree)

    def draw(axes: list[Axes], degree: int, width: float) -> str:
        """Left: the training points with the MLE and MAP polynomials. Right: the MAP fit's
        error on the training points and on held-out points, at each degree."""
        fits, (training, held) = map_fits(width)
        plots.points(axes[0], x, y, margin=0.5)
        try:
            plots.fitted_curve(axes[0], mle(degree), "MLE", "MLE")
            unpenalised = "training error {}, held-out {}.".format(
                *map(number, errors(mle(degree)))
            )
        except NoEstimate:
            unpenalised = f"none, as these points do not fix {degree + 1} weights."
        plots.fitted_curve(axes[0], fits[degree], "MAP", "MAP")
        plots.key(axes[0])
        top = style.ceiling(1.2 * max(training[0], held[0]))
        plots.errors_by_degree(axes[1], {"training": training, "held-out": held}, degree, top)
        return (
            f"λ = σ²/τ² = {noise_sd:g}²/{width:g}² = {number(noise_sd**2 / width**2)}.\n"
            f"MLE: {unpenalised}\n"
            f"MAP: training error {number(training[degree])}, held-out {number(held[degree])}."
        )

    width = _width_slider(y)
    controls = {"degree": Slider("Degree", 0, TOP_DEGREE, 9), "width": width}
    presets = {
        "Tight prior": {"width": width.low},
        "Moderate": {"width": width.value},
        "Loose": {"width": width.high},
    }
    return Lab(draw, controls, presets, panels=2)


def posterior_curves(x: ArrayLike, y: ArrayLike, noise_sd: float) -> Lab:
    """Curves drawn from the posterior as the points arrive, in the order given."""
    (x, y), noise_sd = _varied(x, y), checks.positive("noise_sd", noise_sd)
    xlim, ylim = style.padded(x, 0.12), style.padded(y, 1)

    def draw(ax: Axes, seen: int, degree: int, width: float, seed: int) -> str:
        """The points seen so far, the MAP curve, eight curves drawn from the posterior, and
        a band that holds a new observation with probability 0.95."""
        prior = {"prior_sd": width, "noise_sd": noise_sd}
        fit = fit_polynomial(x[:seen], y[:seen], degree, standardise_on=x, **prior)
        plots.points(ax, x[:seen], y[:seen])
        ax.set(xlim=xlim, ylim=ylim)
        plots.posterior_curves(ax, fit, 8, seed)
        plots.fitted_curve(ax, fit, "MAP", "MAP")
        plots.band(ax, fit)
        plots.key(ax)
        near, far = fit.predictive_sd([x[0], xlim[1]])
        return (
            f"After {counted(seen, 'point')}, a new y has sd {number(near)} at the first point's "
            f"x, and {number(far)} at the right edge.\nThe noise alone has sd {noise_sd:g}."
        )

    controls = {
        "seen": Slider("Points seen", 1, len(x), min(4, len(x))),
        "degree": Slider("Degree", 0, TOP_DEGREE, 5),
        "width": _width_slider(y),
        "seed": Redraw("New curves"),
    }
    return Lab(draw, controls, {"One point": {"seen": 1}, "All points": {"seen": len(x)}})


def _varied(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    x, y = checks.paired(x, y)
    if not len(x) or np.ptp(x) == 0 or np.ptp(y) == 0:
        raise ValueError("x and y must each hold at least 2 different values.")
    return x, y


def _round(value: float, scale: float) -> float:
    """Round to the leading digit of `scale`."""
    return round(float(value), -math.floor(math.log10(scale)))


def _around(label: str, centre: float, reach: float) -> Slider:
    """A slider with round ends and steps that covers centre ± reach."""
    step = 10.0 ** math.floor(math.log10(reach / 20))
    low, high = (_round(centre + sign * reach, 10 * step) for sign in (-1, 1))
    return Slider(label, low, high, _round(centre, step), step)


def _width_slider(y: Floats) -> Slider:
    size = round(math.log10(y.std()))
    low, usual, high = (float(f"1e{size + power}") for power in (-2, 0, 4))
    return Slider("Prior width τ", low, high, usual, log=True)


def _equation(intercept: float, slope: float) -> str:
    return f"{number(intercept, 4)} {'−' if slope < 0 else '+'} {number(abs(slope), 4)} x"
