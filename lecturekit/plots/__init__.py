"""The pictures: plain matplotlib functions that draw on the Axes they are given."""

from lecturekit.plots.beliefs import belief_path, belief_runs, many_coins, votes
from lecturekit.plots.coin import (
    beta,
    error_curves,
    likelihood,
    mle_scatter,
    posterior,
    running_estimates,
    shrinkage,
)
from lecturekit.plots.concepts import rules
from lecturekit.plots.diagnosis import crowd, prevalence_curve, repeated_tests
from lecturekit.plots.legend import key
from lecturekit.plots.logistic import ascent, outcomes, sigmoid
from lecturekit.plots.prediction import forecasts, monte_carlo
from lecturekit.plots.regression import (
    band,
    bells,
    bubbles,
    errors_by_degree,
    fitted_curve,
    line,
    points,
    posterior_curves,
)
from lecturekit.plots.style import curve
