"""Labs for lesson 9: a sigmoid unit on one feature."""

import math

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lecturekit.estimators.logistic import (
    LogisticFit,
    fit_logistic,
    gradient_ascent,
    logistic_log_likelihood,
    one_feature,
)
from lecturekit.lessons.predicting_probabilities import plots
from lecturekit.lessons.predicting_probabilities.numbers import likelihood_contours
from lecturekit.plots import style
from lecturekit.plots.legend import key
from lecturekit.text.writing import counted, number
from lecturekit.widgets.controls import Slider
from lecturekit.widgets.lab import Lab


def sigmoid_by_hand(x: ArrayLike, y: ArrayLike, x_label: str = "x") -> Lab:
    """Set a sigmoid unit's two weights by hand.

    >>> lk.labs.sigmoid_by_hand([1, 2, 3, 4, 5, 6], [0, 0, 1, 0, 1, 1], "hours")
    Lab(...)
    """
    x, y = one_feature(x, y)
    best = fit_logistic(x, y)
    z, reach = (x - best.centre) / best.spread, float(max(5, math.ceil(abs(best.weights).max())))
    shown = style.thinned(len(x), 100)

    def draw(ax: Axes, w0: float, w1: float) -> str:
        """Outcomes of 0 and 1, and your sigmoid curve. An upright stroke joins each
        outcome to the probability that the curve gives there."""
        unit = LogisticFit(np.array([w0, w1]), best.centre, best.spread)
        plots.outcomes(ax, x, y)
        plots.sigmoid(ax, unit.predict, "yours", "your curve")
        gaps = x[shown], y[shown], unit.predict(x[shown])
        style.stems(ax, *gaps, color=style.GREY, linewidth=1, label="y − p")
        ax.set(xlabel=x_label)
        key(ax)
        return (
            f"p = g({number(w0)} {'−' if w1 < 0 else '+'} {number(abs(w1))} z), where "
            f"z = (x − {number(best.centre[0], 4)})/{number(best.spread[0])}.\n"
            f"Log-likelihood = {number(logistic_log_likelihood([w0, w1], z, y), 4)}."
        )

    controls = {
        "w0": Slider("Intercept w₀", -reach, reach, 0, step=0.05),
        "w1": Slider("Weight w₁", -reach, reach, 0, step=0.05),
    }
    return Lab(draw, controls, {"MLE": dict(zip(controls, best.weights.round(4), strict=True))})


def ascent(x: ArrayLike, y: ArrayLike) -> Lab:
    """Climb the log-likelihood step by step, on the standardised feature.

    >>> lk.labs.ascent([1, 2, 3, 4, 5, 6], [0, 0, 1, 0, 1, 1])
    Lab(...)
    """
    x, y = one_feature(x, y)
    best = fit_logistic(x, y)
    z, reach = (x - best.centre) / best.spread, 2 * max(1.5, abs(best.weights).max())
    contours = likelihood_contours(z, y, best.weights, reach)
    summit = logistic_log_likelihood(best.weights, z, y)

    def draw(ax: Axes, steps: int, rate: float) -> str:
        """Contours of the log-likelihood over the two weights, a cross at the MLE, and the
        path of gradient ascent from (0, 0)."""
        path = gradient_ascent(z, y, rate, steps)
        plots.ascent(ax, contours, path, best.weights, reach)
        in_view = abs(path[-1] - best.weights).max() <= reach
        outside = "" if in_view else " That is outside the picture."
        return (
            f"After {counted(steps, 'step')}, w = ({number(path[-1, 0])}, {number(path[-1, 1])})."
            f"{outside}\nLog-likelihood {number(logistic_log_likelihood(path[-1], z, y), 5)}; "
            f"the maximum is {number(summit, 5)}."
        )

    # The gradient is a sum over the cases, so the useful rates fall as 1/n.
    small, good, large, low, high = (float(f"{k / len(x):.1g}") for k in (0.4, 4, 20, 0.1, 25))
    controls = {
        "steps": Slider("Steps", 0, 60, 3),
        "rate": Slider("Learning rate η", low, high, good, log=True),
    }
    rates = {"Timid": small, "Good": good, "Reckless": large}
    return Lab(draw, controls, {name: {"rate": rate, "steps": 30} for name, rate in rates.items()})
