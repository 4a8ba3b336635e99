"""Controls, a picture and a readout: the one mechanism behind every lab."""

import asyncio
import base64
import inspect
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets
from IPython.display import display
from matplotlib.figure import Figure

from lecturekit import checks
from lecturekit.checks import NoEstimate
from lecturekit.text.markup import paragraph
from lecturekit.widgets import page
from lecturekit.widgets.controls import make_control
from lecturekit.widgets.frames import draw_on
from lecturekit.widgets.pins import Pin
from lecturekit.widgets.still import DPI, blank_figure, png
from lecturekit.widgets.svg import SvgPainter
from lecturekit.widgets.toss_box import TossBox

STILL_NOTICE = "A still picture. Run this cell for its controls."
_PAINTING_TIME = 0.04  # seconds


class Lab(widgets.Box):
    """A picture that follows its controls.

    Parameters
    ----------
    draw
        Called as ``draw(ax, **values)`` on a fresh Axes after each change. It may return
        the readout, as plain text. With several panels, `ax` is a list of them.
    controls
        For each of draw's arguments: a range or list as in ``interact``, a `Slider`, a
        `Redraw`, `Tosses`, ``fixed(value)``, or a widget. With none, the lab is a plain picture.
    presets
        For each button, the values that it sets.
    panels
        How many Axes there are: up to three in a row, and up to six in two.
    description
        What the picture shows, in words. The default is draw's docstring.

    Attributes
    ----------
    controls
        The widget for each argument.
    readout
        The text under the picture.
    error
        What `draw` raised at these settings, or None.

    Examples
    --------
    >>> def draw(ax, slope):
    ...     ax.plot([0, 1], [0, slope])
    ...     return f"The line rises by {slope}."
    >>> lab = Lab(draw, controls={"slope": (0.0, 5.0)}, presets={"flat": {"slope": 0}})
    >>> lab.set(slope=2)
    >>> lab.readout
    'The line rises by 2.0.'
    """

    def __init__(
        self,
        draw: Callable[..., object],
        controls: Mapping[str, Any] | None = None,
        presets: Mapping[str, Mapping[str, Any]] | None = None,
        *,
        panels: int = 1,
        description: str = "",
    ) -> None:
        super().__init__()
        self._handed: tuple[Any, ...] = ()
        self.controls: dict[str, Any] = {}
        self._constants: dict[str, Any] = {}
        self.draw, self.panels = draw, checks.count("panels", panels, least=1, most=6)
        self.presets = {name: dict(values) for name, values in (presets or {}).items()}
        self._make_controls(controls or {})
        self.description = " ".join((description or self._default_description()).split())
        self.readout = ""
        self.error: Exception | None = None
        self._pin: Pin | None = None
        self._painter = SvgPainter()
        self._blank: Figure | None = None
        self._shown: Any = None
        self._holding = False
        # A room's tosses are data, not a setting, so Reset leaves them.
        self._start = {
            name: control.value
            for name, control in self.controls.items()
            if not isinstance(control, TossBox)
        }
        self.frame = page.styled(widgets.HTML(), "frame")
        self._redraw()
        panel = widgets.VBox([*self.controls.values(), page.row(*self._buttons())])
        self.children = [page.stylesheet(), page.styled(panel, "controls"), self.frame]
        page.styled(self, "lab")
        for control in self.controls.values():
            control.observe(self._redraw, "value")
        page.close_on_rerun(self.close)

    @property
    def values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def set(self, **values: Any) -> None:
        """Move any of the controls, and draw once."""
        self._require_controls("set", values)
        self._holding = True
        try:
            for name, value in values.items():
                self.controls[name].value = value
        finally:
            self._holding = False
            self._redraw()

    def reset(self) -> None:
        self.set(**self._start)

    def figure(self) -> Figure:
        """A new matplotlib figure of the lab as it stands."""
        figure = blank_figure(self.panels)
        self._draw_on(figure)
        return figure

    def close(self) -> None:
        """Free the lab's widgets. Those that it was handed stay open."""
        if self.comm is None:
            return
        for control in self.controls.values():
            with suppress(KeyError, ValueError):  # a lab that failed to build observes nothing
                control.unobserve(self._redraw, "value")
        page.close_tree(self, spare=self._handed)
        # IPython's Out keeps the lab itself, so let go of all that it holds.
        self.children, self.controls, self._blank, self._pin = [], {}, None, None
        self._painter, self._shown = SvgPainter(), None
        self.frame = None

    def _make_controls(self, specs: Mapping[str, Any]) -> None:
        signature = inspect.signature(self.draw)
        try:
            signature.bind("ax", **specs)
        except TypeError as error:
            raise TypeError(f"controls must match draw{signature}: {error}.") from None
        self._handed = tuple(specs.values())
        for name, spec in specs.items():
            if isinstance(spec, widgets.fixed):
                self._constants[name] = spec.value
                continue
            default = getattr(signature.parameters.get(name), "default", inspect.Parameter.empty)
            self.controls[name] = make_control(name, spec, default)
        for name, values in self.presets.items():
            self._require_controls(f"presets[{name!r}]", values)

    def _require_controls(self, source: str, values: Mapping[str, Any]) -> None:
        if unknown := [name for name in values if name not in self.controls]:
            raise ValueError(f"{source} names {unknown}; the controls are {list(self.controls)}.")

    def _default_description(self) -> str:
        written = inspect.getdoc(self.draw) if inspect.isroutine(self.draw) else None
        following = f" that follows {', '.join(self.controls)}" if self.controls else ""
        return written or f"A plot{following}."

    def _buttons(self) -> list[widgets.Button]:
        buttons = [page.button(name, partial(self._preset, name)) for name in self.presets]
        buttons.append(page.button("Reset", self.reset))
        if self._has_curves:
            self._pin_button = page.button("Pin", self._toggle_pin)
            buttons.append(self._pin_button)
        return buttons

    def _preset(self, name: str) -> None:
        # ipywidgets would swallow a button's error, and the lab would seem not to answer.
        try:
            self.set(**self.presets[name])
        except Exception as error:
            self._fail(error)

    def _toggle_pin(self) -> None:
        if self._pin or self.error:
            self._pin = None
        else:
            self._pin = Pin(self._shown)
        self._pin_button.description = "Unpin" if self._pin else "Pin"
        self._redraw()

    def _draw_on(self, figure: Figure) -> str:
        readout = draw_on(figure, self.draw, self._constants | self.values)
        if self._pin:
            readout += " Grey: pinned." if self._pin.draw(figure) else " The pin is on other axes."
        return readout.strip()

    def _redraw(self, _: Any = None) -> None:
        if self._holding:
            return
        figure, self._blank = self._blank or blank_figure(self.panels), None
        try:
            self.readout, self.error = self._draw_on(figure), None
            svg, self._shown = self._painter.paint(figure), figure
        except Exception as error:
            self._fail(error)
        else:
            picture = page.picture(svg, self.description, tuple(figure.get_size_inches()))
            self.frame.value = picture + paragraph(self.readout, "readout")
        if not self.children:
            self._has_curves = bool(self.error or Pin(figure))
        # Get the next figure ready once this frame is on its way and painted.
        with suppress(RuntimeError):  # there is no event loop outside a kernel
            asyncio.get_running_loop().call_later(_PAINTING_TIME, self._prepare)

    def _prepare(self) -> None:
        if self.comm is not None:
            self._blank = self._blank or blank_figure(self.panels)

    def _fail(self, error: Exception) -> None:
        self.error = error
        self.readout = (
            str(error)
            if isinstance(error, NoEstimate)
            else f"This lab cannot draw these settings ({type(error).__name__}: {error})."
        )
        sentence = page.picture(paragraph(self.readout, "error"), self.readout)
        self.frame.value = sentence + paragraph(" ", "readout")

    def _repr_mimebundle_(self, **_: Any) -> Any:
        """The live widget, with a still that stands in for it in a saved notebook."""
        figure = Figure(figsize=(7.2, 0.3)) if self.error else self._shown
        has_cell = self.controls and "LECTUREKIT_ON_PAPER" not in os.environ
        still = png(figure, self.readout, STILL_NOTICE if has_cell else "")
        data = page.view(self) if self.controls else {}
        data["image/png"] = base64.b64encode(still).decode()
        data["text/plain"] = self.readout or self.description
        alt = f"{self.description} {self.readout}".strip()
        return data, {"image/png": {"alt": alt, "width": round(figure.bbox.width / DPI * 90)}}

    def _ipython_display_(self) -> None:
        if self.comm is None:
            print("This lab was closed. Run the cell that made it.")
            return
        data, metadata = self._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
        # Few viewers read a still's alt text, so the description is also a caption.
        caption = f'<p class="lk-caption"><em>{escape(self.description)}</em></p>'
        display({"text/html": caption, "text/plain": self.description}, raw=True)
        if self.error and not isinstance(self.error, NoEstimate):
            print(self.readout, file=sys.stderr)

    def __repr__(self) -> str:
        return f"Lab({', '.join(f'{name}={value!r}' for name, value in self.values.items())})"
