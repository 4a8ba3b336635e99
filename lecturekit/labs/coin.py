"""Labs for lessons 1 to 3: one coin's likelihood, prior and posterior."""

import math
from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from lecturekit import plots
from lecturekit.estimators.beta import Beta
from lecturekit.estimators.checks import NoEstimate
from lecturekit.estimators.coin import (
    coin_error,
    coin_log_likelihood,
    coin_mle,
    simulate_tosses,
    where_map_wins,
)
from lecturekit.estimators.tosses import Tosses
from lecturekit.labs.controls import Redraw, Slider
from lecturekit.labs.lab import Lab
from lecturekit.labs.toss_box import TossBox, toss_control
from lecturekit.text.writing import from_log, number, power

TEN_TOSSES = "HTTHHHTTTT"


def prior_sliders(alpha: float, beta: float, low: float = 0.1) -> dict[str, Slider]:
    return {
        "alpha": Slider("Prior α", low, 1000.0, alpha, log=True),
        "beta": Slider("Prior β", low, 1000.0, beta, log=True),
    }


def likelihood(tosses: TossBox | Tosses | str = TEN_TOSSES) -> Lab:
    """Trace the likelihood by hand, then see all of it, or its log."""

    def draw(ax: Axes, tosses: Tosses, theta: float, view: str) -> str:
        """The likelihood of the sequence of tosses against θ, with a dot at your θ."""
        heads, tails = tosses.heads, tosses.tails
        plots.likelihood(ax, heads, tails, theta, whole=view != "trace", log=view == "log")
        log = coin_log_likelihood(theta, heads, tails)
        lines = [
            f"If θ = {theta:g}, this sequence has probability "
            f"{power(theta, heads)} × {power(1 - theta, tails)} = {from_log(log)}."
        ]
        if view == "log":
            lines.append(
                f"Its log is {heads} log {theta:g} + {tails} log {1 - theta:g} = {number(log, 4)}."
            )
        if view != "trace":
            lines.append(_mle_sentence(heads, tails))
        return "\n".join(lines)

    controls = {
        "tosses": toss_control(tosses),
        "theta": Slider("Your θ", 0.0, 1.0, 0.15, step=0.01),
        "view": ["trace", "whole curve", "log"],
    }
    return Lab(draw, controls, {"Fair coin": {"theta": 0.5}})


def mle_scatter() -> Lab:
    """How the MLE varies when an experiment is repeated."""

    def draw(ax: Axes, truth: float, tosses: int, seed: int) -> str:
        """Bars count how many of 1,000 simulated experiments gave each MLE.
        A line marks the true θ."""
        heads = np.random.default_rng(seed).binomial(tosses, truth, 1000)
        plots.mle_scatter(ax, heads, tosses, truth)
        estimates = heads / tosses
        sd = math.sqrt(coin_error(truth, tosses)[1])
        return (
            f"These MLEs average {estimates.mean():.3f}, with standard deviation "
            f"{number(estimates.std().round(12))}.\n"
            f"The formula gives √({truth:g} × {1 - truth:g} / {tosses}) = {number(sd)}."
        )

    controls = {
        "truth": Slider("True θ", 0.0, 1.0, 0.4, step=0.01),
        "tosses": Slider("Tosses in each", 1, 10_000, 10, log=True),
        "seed": Redraw("New experiments"),
    }
    return Lab(draw, controls, {f"n = {n}": {"tosses": n} for n in (10, 40, 1000)})


def prior_shape() -> Lab:
    """Shape a Beta prior by α and β."""

    def draw(ax: Axes, alpha: float, beta: float) -> str:
        """A Beta density over θ, with the middle 95% of its area shaded."""
        return _draw_prior(ax, Beta(alpha, beta))

    shapes = {"Flat": (1, 1), "Near fair": (50, 50), "Tails likely": (2, 8), "Trick": (0.5, 0.5)}
    return Lab(draw, prior_sliders(2, 2), prior_presets(shapes))


def prior_strength() -> Lab:
    """Shape a Beta prior by its centre and strength."""

    def draw(ax: Axes, centre: float, strength: float) -> str:
        """A Beta density with the chosen centre and strength, its middle 95% shaded."""
        prior = Beta.centred(centre, strength)
        return (
            f"α = {centre:g} × {strength:g} = {prior.alpha:g} and "
            f"β = {1 - centre:g} × {strength:g} = {prior.beta:g}.\n{_draw_prior(ax, prior)}"
        )

    controls = {
        "centre": Slider("Centre (the mean)", 0.05, 0.95, 0.3, step=0.01),
        "strength": Slider("Strength α + β", 1.0, 1000.0, 10, log=True),
    }
    return Lab(draw, controls, {"A hunch": {"strength": 10}, "Nearly sure": {"strength": 500}})


def posterior(tosses: TossBox | Tosses | str = TEN_TOSSES) -> Lab:
    """Prior, likelihood and posterior together."""

    def draw(ax: Axes, tosses: Tosses, alpha: float, beta: float) -> str:
        """The prior, the likelihood scaled to area 1, and the posterior with its middle 95%
        shaded. Upright lines mark the MLE, the MAP and the posterior mean."""
        prior, heads, tails = Beta(alpha, beta), tosses.heads, tosses.tails
        plots.posterior(ax, prior, heads, tails)
        after = prior.update(heads, tails)
        return (
            f"Posterior: Beta({alpha:g} + {heads}, {beta:g} + {tails}) = {after}.\n"
            f"{_mle_sentence(heads, tails)} {_peak_sentence('MAP', after)}\n{_spread(after)}"
        )

    shapes = {"Flat": (1, 1), "Near fair": (50, 50), "Heads likely": (20, 4)}
    return Lab(draw, {"tosses": toss_control(tosses), **prior_sliders(2, 2)}, prior_presets(shapes))


def one_run() -> Lab:
    """The MLE and the MAP along one simulated run."""

    def draw(ax: Axes, truth: float, tosses: int, alpha: float, beta: float, seed: int) -> str:
        """The MLE and the MAP after each toss of a simulated coin, and a line at its true θ."""
        run, prior = simulate_tosses(truth, tosses, seed=seed), Beta(alpha, beta)
        plots.running_estimates(ax, run, prior, truth)
        after = prior.update(run.heads, run.tails)
        gap = abs(after.mode() - coin_mle(run.heads, run.tails))
        return (
            f"{_mle_sentence(run.heads, run.tails)} {_peak_sentence('MAP', after)}\n"
            f"The gap between them is {number(round(gap, 12))}."
        )

    controls = {
        "truth": Slider("True θ", 0.0, 1.0, 0.7, step=0.01),
        "tosses": Slider("Tosses", 1, 10_000, 1000, log=True),
        **prior_sliders(15, 7, low=1.0),
        "seed": Redraw("New run"),
    }
    shapes = {"Good": (15, 7), "Wrong": (5, 17), "Stubborn": (200, 800)}
    return Lab(draw, controls, prior_presets(shapes))


def error_curves() -> Lab:
    """Where a prior helps and where it hurts."""

    def draw(ax: Axes, tosses: int, alpha: float, beta: float) -> str:
        """The exact mean squared errors of the MLE and the MAP at every true θ.
        The range in which the MAP does better is shaded."""
        prior = Beta(alpha, beta)
        wins = where_map_wins(tosses, prior)
        plots.error_curves(ax, tosses, prior, wins)
        if wins is None:
            return "Under the flat prior the MAP is the MLE, so the two curves coincide."
        bias, variance = coin_error(0.5, tosses, prior)
        return (
            f"The MAP does better for a true θ from {number(wins[0])} to {number(wins[1])}.\n"
            f"At θ = 0.5 its error is bias² + variance = {number(bias)} + {number(variance)}. "
            f"The MLE's is 0 + {number(coin_error(0.5, tosses)[1])}."
        )

    controls = {"tosses": Slider("Tosses", 1, 1000, 10, log=True), **prior_sliders(3, 3, low=1.0)}
    shapes = {"Flat": (1, 1), "Gentle": (2, 2), "Strong": (51, 51), "Lopsided": (9, 2)}
    return Lab(draw, controls, prior_presets(shapes))


def prior_presets(shapes: Mapping[str, tuple[float, float]]) -> dict[str, dict[str, float]]:
    return {name: {"alpha": alpha, "beta": beta} for name, (alpha, beta) in shapes.items()}


def _draw_prior(ax: Axes, prior: Beta) -> str:
    plots.beta(ax, prior)
    return f"{_peak_sentence('Peak', prior)}\n{_spread(prior)}"


def _mle_sentence(heads: int, tails: int) -> str:
    try:
        return f"MLE = {heads}/{heads + tails} = {number(coin_mle(heads, tails))}."
    except NoEstimate as reason:
        return str(reason)


def _peak_sentence(name: str, shape: Beta) -> str:
    try:
        peak = shape.mode()
    except NoEstimate as reason:
        return str(reason)
    if min(shape.alpha, shape.beta) < 1:
        return f"{name} = {peak:g}, where the density rises without limit."
    return f"{name} = {shape.alpha - 1:.10g}/{shape.alpha + shape.beta - 2:.10g} = {number(peak)}."


def _spread(shape: Beta) -> str:
    low, high = shape.interval(0.95)
    digits = max(3, 2 - math.floor(math.log10(max(high - low, 1e-9))))
    return (
        f"Mean = {shape.alpha:.10g}/{shape.alpha + shape.beta:.10g} = {number(shape.mean())}. "
        f"The middle 95% runs from {number(low, digits)} to {number(high, digits)}."
    )
