"""What labs and questions share on a notebook page: their front ends, and cleaning up."""

import re
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
RUN_ALL = "Run ▸ Run All Cells"

_IMPORT = re.compile(r"^import .* from '\./(.*)';\n", re.MULTILINE)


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


def styles(name: str) -> str:
    return _static("base.css") + _static(name)


def _static(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


def view(widget: widgets.Widget) -> dict[str, Any]:
    """The part of an output that shows a live widget. ipywidgets 7 has no method for this."""
    return {WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}}


def close_on_rerun(close: Callable[[], None]) -> None:
    """Call `close` once the running cell has been run again and has made new widgets.

    ipywidgets keeps every widget for ever, so each run would otherwise leak a whole lab.
    """
    shell: Any = get_ipython()
    request = getattr(shell, "parent_header", None)
    if not request or "code" not in request["content"]:
        return
    cell = request["metadata"].get("cellId") or request["content"]["code"]
    run = request["header"]["msg_id"]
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
    widgets.Widget.close(widget)
    for name in ("layout", "style"):
        if hasattr(widget, name):
            getattr(widget, name).close()
