"""The pictures: plain matplotlib functions that draw on the Axes they are given.

Those that several lessons share live here. `lecturekit` adds each lesson's own to these names.
"""

from lecturekit.plots.densities import beta
from lecturekit.plots.labelled import outcomes, sigmoid
from lecturekit.plots.legend import key
from lecturekit.plots.regression import band, fitted_curve, line, points
from lecturekit.plots.style import curve
