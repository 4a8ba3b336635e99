"""What a lab is timed against. This module is imported inside the notebook's kernel."""

import ipywidgets as widgets
import matplotlib.pyplot as plt
from IPython.display import display

from lecturekit.plots.style import SIZE, course_style
from lecturekit.widgets.controls import SliderBox


def floor():
    slider, line = widgets.IntSlider(max=1000), widgets.HTML("0")
    slider.observe(lambda change: setattr(line, "value", str(change.new)), "value")
    display(widgets.VBox([slider, line]))


def _first_slider(lab):
    """The name of the lab's first slider, and a stock slider with the same stops."""
    name, box = next(item for item in lab.controls.items() if isinstance(item[1], SliderBox))
    spec = box.spec
    if spec.log:
        return name, widgets.SelectionSlider(options=spec.stops(), value=box.handle.value)
    kind = widgets.IntSlider if spec.whole else widgets.FloatSlider
    return name, kind(box.handle.value, min=spec.low, max=spec.high, step=spec.step)


def under_interact(lab):
    name, slider = _first_slider(lab)
    values = lab.values

    def show(value):
        with course_style():
            _, axes = plt.subplots(1, lab.panels, figsize=SIZE)
            readout = lab.draw(axes, **{**values, name: value})
            plt.show()
        print(readout)

    widgets.interact(show, value=slider)


def under_ipympl():
    """Lesson 2's three curves at ipympl's best: one figure, updated with set_data."""
    import numpy as np

    import lecturekit as lk

    grid, slider = np.linspace(0, 1, 200), widgets.FloatSlider(2, min=1, max=40, step=0.5)

    def curves():
        prior = lk.Beta(slider.value, 2)
        return [shape.pdf(grid) for shape in (prior, lk.Beta(5, 7), prior.update(4, 6))]

    with plt.ioff():
        figure, ax = plt.subplots(figsize=SIZE)
    lines = [ax.plot(grid, heights)[0] for heights in curves()]

    def update(_):
        for line, heights in zip(lines, curves(), strict=True):
            line.set_data(grid, heights)
        figure.canvas.draw_idle()

    slider.observe(update, "value")
    display(widgets.VBox([slider, figure.canvas]))
