import ipywidgets as widgets


def inside(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [
        each for child in getattr(widget, "children", ()) for each in inside(child, kind)
    ]


def click(widget, label):
    next(b for b in inside(widget, widgets.Button) if b.description.startswith(label)).click()
