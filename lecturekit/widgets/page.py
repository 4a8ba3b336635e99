"""What labs and questions share on a notebook page: their front ends, and cleaning up."""

import os
import re
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from IPython.display import display

from lecturekit.progress.cells import running_cell
from lecturekit.progress.notebook import KEY, WIDGET_VIEW
from lecturekit.widgets.desk import current_desk

# Stills are read on every host, and each has its own menus.
RUN_ALL = "run all the cells"
# A kernel that runs for a handout or the site is told so in this variable, as "paper" or "site".
# Its labs and questions then add what such a page needs to their outputs, under this type.
MEDIUM = "LECTUREKIT_MEDIUM"
FOR_PUBLISHING = "application/vnd.lecturekit+json"

_IMPORT = re.compile(r"^import .* from '\./(.*)';\n", re.MULTILINE)


def medium() -> str:
    return os.environ.get(MEDIUM, "")


def module(name: str) -> str:
    """A file of `static/` after all that it imports. A widget's module can fetch no neighbour."""
    sources: dict[str, str] = {}

    def include(name: str) -> None:
        source = _static(name)
        for needed in _IMPORT.findall(source):
            include(needed)
        sources.setdefault(name, _IMPORT.sub("", source))

    include(name)
    return "\n".join(sources.values())


def styles(*names: str) -> str:
    return "".join(map(_static, ("base.css", *names)))


def _static(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


def live_output(
    widget: widgets.Widget, still: dict[str, Any], mark: dict[str, Any], **metadata: Any
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The data and metadata of an output that shows a widget, or failing that its still."""
    # ipywidgets 7 has no method that gives this.
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    data, metadata = {WIDGET_VIEW: view, **still}, {**metadata, KEY: mark}
    if isinstance(widget, AnyWidget):
        # Colab shows an anywidget only with this metadata, which it adds by itself only to `show`.
        metadata |= (AnyWidget._repr_mimebundle_(widget) or ({}, {}))[1]
    if desk := current_desk():
        desk.note_output(data, metadata)
    return data, metadata


def show(output: tuple[dict[str, Any], dict[str, Any]]) -> None:
    display(output[0], metadata=output[1], raw=True)


def close_on_rerun(close: Callable[[], None]) -> None:
    """Call `close` once the running cell has been run again and has made new widgets.

    ipywidgets keeps every widget for ever, so each run would otherwise leak a whole lab.
    """
    shell: Any = get_ipython()
    if not (running := running_cell()):
        return
    cell, run = running.id or running.code, running.run
    # For each cell: the run that last made widgets there, and how to close them.
    made_by_cell = shell.meta.setdefault("lecturekit_widgets", {})
    last_run, closers = made_by_cell.get(cell, (run, []))
    if last_run != run:
        while closers:
            closers.pop()()
    made_by_cell[cell] = run, [*closers, close]


def close_tree(widget: widgets.Widget, spare: tuple[Any, ...] = ()) -> None:
    """Close a widget and all inside it, with the layouts and styles that `close` leaves."""
    if any(widget is other for other in spare):
        return
    for child in getattr(widget, "children", ()):
        close_tree(child, spare)
    widget.close()
    for name in ("layout", "style"):
        if hasattr(widget, name):
            getattr(widget, name).close()
