"""The sliders and sentences that several lessons' coin labs share."""

from collections.abc import Mapping

from lecturekit.checks import NoEstimate
from lecturekit.estimators.beta import Beta
from lecturekit.estimators.coin import (
    coin_mle,
)
from lecturekit.text.writing import number
from lecturekit.widgets.controls.slider import Slider

TEN_TOSSES = "HTTHHHTTTT"


def prior_sliders(alpha: float, beta: float, low: float = 0.1) -> dict[str, Slider]:
    return {
        "alpha": Slider("Prior α", low, 1000.0, alpha, log=True),
        "beta": Slider("Prior β", low, 1000.0, beta, log=True),
    }


def prior_presets(shapes: Mapping[str, tuple[float, float]]) -> dict[str, dict[str, float]]:
    return {name: {"alpha": alpha, "beta": beta} for name, (alpha, beta) in shapes.items()}


def mle_sentence(heads: int, tails: int) -> str:
    try:
        return f"MLE = {heads}/{heads + tails} = {number(coin_mle(heads, tails))}."
    except NoEstimate as reason:
        return str(reason)


def peak_sentence(name: str, shape: Beta) -> str:
    try:
        peak = shape.mode()
    except NoEstimate as reason:
        return str(reason)
    if min(shape.alpha, shape.beta) < 1:
        return f"{name} = {peak:g}, where the density rises without limit."
    return f"{name} = {shape.alpha - 1:.10g}/{shape.alpha + shape.beta - 2:.10g} = {number(peak)}."
