"""The fair coin against one rival."""

from typing import Any

from scipy.special import expit, logit

from lecturekit import checks
from lecturekit.checks import Floats
from lecturekit.estimators.coin import log_sequence


def belief_in_fair(prior: float, bias: float, heads: Any, tails: Any) -> Floats:
    """P(fair | tosses) against one rival coin, for whole arrays of counts at once.

    >>> belief_in_fair(0.75, 0.6, np.array([0, 1]), np.array([0, 0])).round(4)
    array([0.75  , 0.7143])
    """
    if not 0 < checks.real("bias", bias) < 1:
        raise ValueError(f"bias must lie strictly between 0 and 1, not {bias}.")
    log_bayes_factor = log_sequence(0.5, heads, tails) - log_sequence(bias, heads, tails)
    return expit(logit(checks.probability("prior", prior)) + log_bayes_factor)
