"""What labs and questions share on a notebook page: styling and cleaning up."""

from collections.abc import Callable
from html import escape
from importlib.resources import files
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from lecturekit.plots.style import SIZE
from lecturekit.text.markup import NOT_MATHS

STYLES = (files(__package__) / "page.css").read_text(encoding="utf-8")

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def view(widget: widgets.Widget) -> dict[str, Any]:
    """The part of an output that shows a live widget. ipywidgets 7 has no method for this."""
    return {WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}}


def stylesheet() -> widgets.HTML:
    """Each widget carries its styles, so that it looks right in any JupyterLab."""
    return widgets.HTML(f"<style>{STYLES}</style>", layout={"display": "none"})


def styled(widget: Any, name: str) -> Any:
    widget.add_class(f"lk-{name}")
    return widget


def button(label: str, action: Callable[[], object]) -> widgets.Button:
    made = widgets.Button(description=label)
    made.on_click(lambda _: action())
    return made


def row(*children: widgets.Widget) -> widgets.Box:
    return styled(widgets.Box(children), "row")


def picture(svg: str, description: str, size: tuple[float, float] = SIZE) -> str:
    return (
        f'<div class="lk-picture {NOT_MATHS}" role="img" aria-label="{escape(description)}" '
        f'style="aspect-ratio:{size[0]}/{size[1]}">{svg}</div>'
    )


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
