"""The ready-made labs that the lessons show. Each function returns a new `Lab`."""

from lecturekit.labs.beliefs import belief_path, many_coins, secret_coin
from lecturekit.labs.coin import (
    error_curves,
    likelihood,
    mle_scatter,
    one_run,
    posterior,
    prior_shape,
    prior_strength,
)
from lecturekit.labs.concepts import noisy_labels, version_space
from lecturekit.labs.diagnosis import crowd, prevalence, repeated_tests
from lecturekit.labs.logistic import ascent, sigmoid_by_hand
from lecturekit.labs.prediction import forecasts, monte_carlo, voting
from lecturekit.labs.regression import line_by_hand, outlier, posterior_curves, ridge
