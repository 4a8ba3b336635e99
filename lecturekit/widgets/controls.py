"""A lab's controls: how they are declared, and the widgets made from the declarations."""

import inspect
import math
from dataclasses import dataclass
from typing import Any

import ipywidgets as widgets
import numpy as np
from traitlets import Any as AnyTrait
from traitlets import Int, validate

from lecturekit import checks
from lecturekit.estimators.tosses import Tosses
from lecturekit.text.markup import paragraph
from lecturekit.text.numbers import read_count, read_number
from lecturekit.widgets import page
from lecturekit.widgets.toss_box import TossBox

_LOG_STOPS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9)


@dataclass(frozen=True)
class Slider:
    """A slider with a box for typing any value in its range.

    It gives whole numbers if `low`, `high` and `step` are all ints.

    >>> Slider("Tosses", 1, 1000, value=10, log=True).stops()[:12]
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15]
    """

    label: str
    low: float
    high: float
    value: float
    step: float = 1
    log: bool = False

    def __post_init__(self) -> None:
        low, high = checks.finite("low and high", [self.low, self.high])
        if not low <= self.value <= high or low == high or (self.log and low <= 0):
            raise ValueError(f"{self} needs low ≤ value ≤ high and low < high; a log one, low > 0.")
        checks.positive("step", self.step)

    @property
    def whole(self) -> bool:
        return all(isinstance(end, int | np.integer) for end in (self.low, self.high, self.step))

    def stops(self) -> list[float]:
        """Where a log slider's handle can rest: round numbers, and both ends."""
        decades = range(math.floor(math.log10(self.low)), math.ceil(math.log10(self.high)))
        rounds = [float(f"{stop}e{power}") for power in decades for stop in _LOG_STOPS]
        inside = [stop for stop in rounds if self.low < stop < self.high]
        if self.whole:
            inside = [int(stop) for stop in inside if stop.is_integer()]
        return [self.low, *inside, self.high]


@dataclass(frozen=True)
class Redraw:
    """A button that gives the drawing function a new seed: 0, then 1, 2, ..."""

    label: str


class SliderBox(widgets.VBox, widgets.ValueWidget):
    """The widget for a `Slider`. A typed value is kept exactly; the handle goes near it."""

    value = AnyTrait()

    def __init__(self, spec: Slider) -> None:
        self.spec = spec
        shared = {"description": spec.label, "readout": False}
        if spec.log:
            self.handle = widgets.SelectionSlider(options=spec.stops(), **shared)
        else:
            kind = widgets.IntSlider if spec.whole else widgets.FloatSlider
            self.handle = kind(min=spec.low, max=spec.high, step=spec.step, **shared)
        self.box = widgets.Text(description=spec.label, continuous_update=False)
        self.note = widgets.HTML()
        super().__init__([self.box, self.handle, self.note], value=spec.value)
        page.styled(self, "slider")
        self._show()
        # An observer of all traits runs last, so the picture is sent before the box's text.
        self.observe(lambda change: self._show() if change.name == "value" else None)
        self.handle.observe(self._dragged, "value")
        self.box.observe(self._typed, "value")

    @validate("value")
    def _in_range(self, proposal: Any) -> float:
        spec, value = self.spec, checks.real(self.spec.label, proposal.value)
        if not spec.low <= value <= spec.high or (spec.whole and not value.is_integer()):
            kind = "a whole number " if spec.whole else ""
            raise ValueError(
                f"{spec.label} must be {kind}from {spec.low:g} to {spec.high:g}, not {value:g}."
            )
        return int(value) if spec.whole else value

    def _nearest_stop(self) -> float:
        spec = self.spec
        if spec.log:
            return min(self.handle.options, key=lambda stop: abs(math.log(stop / self.value)))
        return min(spec.high, spec.low + round((self.value - spec.low) / spec.step) * spec.step)

    def _is_resting(self) -> bool:
        return math.isclose(self.handle.value, self._nearest_stop(), abs_tol=self.spec.step / 1e9)

    def _show(self) -> None:
        self.note.value = ""
        self.box.value = f"{self.value:.10g}"
        if not self._is_resting():
            self.handle.value = self._nearest_stop()

    def _dragged(self, change: Any) -> None:
        if not self._is_resting():
            # The browser's arithmetic leaves 0.30000000000000004 and 1e-17.
            places = 9 - math.floor(math.log10(self.spec.step))
            tidy = change.new if self.spec.log else round(change.new, places)
            self.value = min(max(tidy, self.spec.low), self.spec.high)

    def _typed(self, change: Any) -> None:
        if change.new == f"{self.value:.10g}":
            self.note.value = ""
            return
        try:
            counts = self.spec.whole and self.spec.low >= 0
            self.value = read_count(change.new) if counts else read_number(change.new).value
            self._show()
        except ValueError as error:
            self.note.value = paragraph(str(error), "note lk-problem", "alert")


class RedrawButton(widgets.Button, widgets.ValueWidget):
    value = Int(0)

    def __init__(self, spec: Redraw) -> None:
        super().__init__(description=spec.label)
        self.on_click(lambda _: setattr(self, "value", self.value + 1))


def make_control(name: str, spec: Any, default: Any = inspect.Parameter.empty) -> widgets.Widget:
    """The widget for one entry of `controls`. A widget is used as it is."""
    if isinstance(spec, Tosses):
        return TossBox(spec)
    if isinstance(spec, Redraw):
        return RedrawButton(spec)
    if isinstance(spec, Slider):
        return SliderBox(spec)
    widget = widgets.interactive.widget_from_abbrev(spec, default)
    if not isinstance(widget, widgets.Widget) or not widget.has_trait("value"):
        raise TypeError(
            f"controls[{name!r}] must be a range such as (0.0, 1.0), a list of options, "
            f"True or False, a Slider, or a widget with a value, not {spec!r}."
        )
    label = name.replace("_", " ").capitalize()
    if widget is not spec and isinstance(widget, widgets.FloatSlider | widgets.IntSlider):
        page.close_tree(widget)
        step = widget.step
        if isinstance(step, float) and not (isinstance(spec, tuple) and len(spec) == 3):
            step = 10 ** math.floor(math.log10((widget.max - widget.min) / 50)) * 1.0
        start = default if isinstance(default, int | float) else widget.value
        return SliderBox(Slider(label, widget.min, widget.max, start, step))
    if widget.has_trait("description") and not widget.description:
        widget.description = label
    return widget
