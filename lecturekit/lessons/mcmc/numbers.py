"""Draws from the posterior of a sigmoid's two weights, for data of any shape."""

import numpy as np
from scipy.special import expit, log_expit

from lecturekit.checks import Floats, NoEstimate
from lecturekit.estimators.logistic import fit_logistic
from lecturekit.estimators.metropolis import metropolis

PRIOR_SD = 5
_BURN_IN = 200
_STEP = 1.7  # 2.38/√2 posterior sds, the best step for a Gaussian in two dimensions
_MOST_R_HAT = 1.05


class SigmoidPosterior:
    """The weights are those of 1 and of the standardised x."""

    def __init__(self, x: Floats, y: Floats) -> None:
        features = np.array([np.ones(len(x)), (x - x.mean()) / x.std()])
        self._signed_features = (2 * y - 1) * features
        self._peak = fit_logistic(x, y, prior_sd=PRIOR_SD).weights
        chances = expit(self._peak @ features)
        curvature = (features * chances * (1 - chances)) @ features.T + np.eye(2) / PRIOR_SD**2
        self._spread = np.linalg.cholesky(np.linalg.inv(curvature))

    def log_density(self, weights: Floats) -> Floats:
        """Up to a constant."""
        log_prior = -(weights * weights).sum(-1) / (2 * PRIOR_SD**2)
        return log_expit(weights @ self._signed_features).sum(-1) + log_prior

    def sample(self, draws: int, seed: int) -> Floats:
        """The chain starts at the MAP, and its proposals take the posterior's shape there.

        From 0, with round proposals, it may not reach a distant, narrow posterior at all.
        """

        def log_density(offset: Floats) -> Floats:
            return self.log_density(self._peak + self._spread @ offset)

        chain = metropolis(log_density, [0, 0], _STEP, _BURN_IN + draws, seed=seed)
        weights = self._peak + chain.samples[_BURN_IN:] @ self._spread.T
        if not (split_r_hat(weights) < _MOST_R_HAT).all():
            raise NoEstimate(
                "This chain has not converged: its early and late draws disagree, so they say "
                "nothing reliable about the risk. Try a new chain."
            )
        return weights


def split_r_hat(samples: Floats) -> Floats:
    """Gelman and Rubin's R̂ over a chain's four quarters. It is near 1 if they agree."""
    length = len(samples) // 4
    quarters = samples[: 4 * length].reshape(4, length, -1)
    within = quarters.var(axis=1, ddof=1).mean(axis=0)
    between = quarters.mean(axis=1).var(axis=0, ddof=1)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.sqrt((length - 1) / length + between / within)
