"""Keep widgets out of saved notebooks, where they would reopen as "model not found"."""

from typing import Any

from lecturekit.widgets.page import WIDGET_VIEW


def drop_widget_views(notebook: dict[str, Any]) -> None:
    """Leave each output's still. A widget with saved state and no still is left to work."""
    stored = notebook.get("metadata", {}).get("widgets")
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            if not stored or "image/png" in data or "text/html" in data:
                data.pop(WIDGET_VIEW, None)


def before_save(model: dict[str, Any], **_: Any) -> None:
    """Jupyter's pre-save hook."""
    if model.get("type") == "notebook" and model.get("content"):
        drop_widget_views(model["content"])
