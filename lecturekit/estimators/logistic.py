"""The sigmoid unit: a probability that depends on features."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import linprog, minimize, root
from scipy.special import expit, log_expit, logit

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate

_TRY_A_PRIOR = "Give prior_sd=... for the MAP fit, which always exists."


@dataclass(frozen=True, eq=False, repr=False)
class LogisticFit:
    """A fitted sigmoid unit, with `weights` on 1 and the standardised features."""

    weights: Floats
    centre: Floats
    spread: Floats

    @property
    def coefficients(self) -> Floats:
        """The intercept, then one slope a feature, in x's own units."""
        slopes = self.weights[1:] / self.spread
        return np.r_[self.weights[0] - slopes @ self.centre, slopes]

    def predict(self, x: ArrayLike) -> Any:
        """P(y = 1 | x), for one case or many."""
        x = checks.finite("x", x)
        features = len(self.centre)
        if features == 1 and x.ndim < 2:
            x = x[..., None]
        if x.shape[-1:] != (features,):
            raise ValueError(f"x must have {features} feature(s) a row, not shape {x.shape}.")
        standardised = (x - self.centre) / self.spread
        return checks.unwrapped(expit(self.weights[0] + standardised @ self.weights[1:]))

    def __repr__(self) -> str:
        shown = ", ".join(f"{value:.6g}" for value in self.coefficients)
        return f"LogisticFit(coefficients=[{shown}])"


def fit_logistic(x: ArrayLike, y: ArrayLike, *, prior_sd: float | None = None) -> LogisticFit:
    """Fit by maximum likelihood or, given `prior_sd`, by MAP.

    x is one feature, or a table with one column a feature; y is 0 or 1. The prior is a
    zero-mean Gaussian on the intercept and the weights of the standardised features.

    Examples
    --------
    >>> fit = fit_logistic([0, 0, 0, 0, 1, 1, 1, 1], [0, 0, 0, 1, 0, 1, 1, 1])
    >>> fit.predict([0, 1]).round(6)
    array([0.25, 0.75])
    """
    x, y = labelled(x, y)
    centre, spread = x.mean(axis=0), np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1.0)
    design = _with_ones((x - centre) / spread)
    if prior_sd is None:
        _require_finite_mle(x, design, y)
    precision = 0.0 if prior_sd is None else checks.positive("prior_sd", prior_sd) ** -2

    # Uncorrelated features keep the search well conditioned, whatever x is like.
    extra_rows = np.sqrt(precision) * np.eye(design.shape[1])
    to_weights = np.linalg.inv(np.linalg.qr(np.vstack([design, extra_rows]), mode="r"))
    features, penalty = design @ to_weights, precision * to_weights.T @ to_weights

    def loss(point: Floats) -> float:
        return point @ penalty @ point / 2 - log_likelihood_of_scores(features @ point, y)

    def gradient(point: Floats) -> Floats:
        return penalty @ point - _gradient(point, features, y)

    def curvature(point: Floats) -> Floats:
        scores = features @ point
        return penalty + (features.T * (expit(scores) * expit(-scores))) @ features

    start, options = np.zeros(len(penalty)), {"gtol": 1e-13, "max_trust_radius": 1e12}
    near = minimize(
        loss, start, jac=gradient, hess=curvature, method="trust-exact", options=options
    )
    # The loss is too flat at its minimum to give the last digits; the gradient's zero does.
    best = root(gradient, near.x, jac=curvature, tol=1e-14).x
    return LogisticFit(*map(checks.frozen, (to_weights @ best, centre, spread)))


def fit_generative(x: ArrayLike, y: ArrayLike) -> LogisticFit:
    """Fit one Gaussian to each class of one feature, with a shared sd, and apply Bayes' rule.

    >>> round(fit_generative([0, 2, 4, 6], [0, 0, 1, 1]).predict(3), 6)
    0.5
    """
    x, y = one_feature(x, y)
    if y.min() == y.max():
        raise NoEstimate("Only one class appears, so there is nothing to fit the other's bell to.")
    means = np.array([x[y == 0].mean(), x[y == 1].mean()])
    if np.ptp(x[y == 0]) == np.ptp(x[y == 1]) == 0:
        raise NoEstimate("x does not vary within a class, so the bells have no width.")
    sd = np.sqrt(np.mean((x - means[y.astype(int)]) ** 2))
    weights = np.array([logit(y.mean()), (means[1] - means[0]) / sd])
    return LogisticFit(*map(checks.frozen, (weights, np.array([means.mean()]), np.array([sd]))))


def gradient_ascent(x: ArrayLike, y: ArrayLike, rate: float, steps: int) -> Floats:
    """The weights after 0, 1, ... steps of w ← w + rate Σ (y - p) x, with x as it is given.

    >>> gradient_ascent([-1, 1], [0, 1], rate=0.1, steps=1)
    array([[0. , 0. ],
           [0. , 0.1]])
    """
    x, y = labelled(x, y)
    design, rate = _with_ones(x), checks.positive("rate", rate)
    path = np.zeros((checks.count("steps", steps, most=10**6) + 1, design.shape[1]))
    for step in range(len(path) - 1):
        path[step + 1] = path[step] + rate * _gradient(path[step], design, y)
    return path


def logistic_log_likelihood(weights: ArrayLike, x: ArrayLike, y: ArrayLike) -> Any:
    """Minus the cross-entropy, for one set of weights (intercept first) or an array of sets.

    >>> round(logistic_log_likelihood([0, 0], [1, 2], [0, 1]), 4)
    -1.3863
    """
    x, y = labelled(x, y)
    scores = checks.finite("weights", weights) @ _with_ones(x).T
    return checks.unwrapped(log_likelihood_of_scores(scores, y))


def log_likelihood_of_scores(scores: Floats, y: Floats) -> Any:
    return log_expit((2 * y - 1) * scores).sum(axis=-1)


def labelled(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    """Check a table of features against its 0/1 labels."""
    table, labels = checks.finite("x", x), checks.column("y", y)
    if table.ndim not in (1, 2):
        raise ValueError(f"x must be a column or a table, not of shape {table.shape}.")
    checks.same_length(table, labels)
    if (others := labels[(labels != 0) & (labels != 1)]).size:
        raise ValueError(f"y must hold only 0 and 1, not {others[0]:g}.")
    if not len(labels):
        raise NoEstimate("With no cases there is nothing to fit.")
    return table.reshape(len(labels), -1), labels


def one_feature(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    table, labels = labelled(checks.column("x", x), y)
    return table[:, 0], labels


def _with_ones(x: Floats) -> Floats:
    return np.column_stack([np.ones(len(x)), x])


def _gradient(weights: Floats, design: Floats, y: Floats) -> Floats:
    signs = 2 * y - 1
    return design.T @ (signs * expit(-signs * (design @ weights)))  # y - p, without cancellation


def _require_finite_mle(x: Floats, design: Floats, y: Floats) -> None:
    if y.min() == y.max():
        raise NoEstimate(
            f"Every label is {y[0]:g}, so the likelihood keeps rising as the intercept grows "
            f"in size, and no finite MLE exists. {_TRY_A_PRIOR}"
        )
    if np.linalg.matrix_rank(design) < design.shape[1]:
        raise NoEstimate(
            "A feature is constant or a mix of the others, so many weights fit equally well. "
            + _TRY_A_PRIOR
        )
    # A robust scale keeps one huge x from squeezing the overlap of the rest below the
    # solver's tolerance.
    offsets = x - np.median(x, axis=0)
    scales = [np.median(np.abs(feature[feature != 0])) for feature in offsets.T]
    signed = _with_ones(offsets / scales) * (2 * y - 1)[:, None]
    signed /= np.abs(signed).max(axis=1, keepdims=True)
    if _separable(signed):
        raise NoEstimate(
            "A boundary separates the classes (some cases may lie on it), so the likelihood "
            f"keeps rising as the weights grow, and no finite MLE exists. {_TRY_A_PRIOR}"
        )


def _separable(signed: Floats) -> bool:
    """Whether some weights put no case on the wrong side and at least one on the right side.

    The linear program takes in only the cases that it has got wrong so far, to stay small.
    """
    watched, total = np.zeros(len(signed), dtype=bool), signed.sum(axis=0)
    while True:
        limits = np.zeros(watched.sum())
        weights = linprog(-total, A_ub=-signed[watched], b_ub=limits, bounds=(-1, 1)).x
        margins = signed @ weights
        wrong = np.flatnonzero((margins < -1e-11) & ~watched)
        if not wrong.size:
            return bool(margins.max() > 1e-7 and margins.min() >= -1e-11)
        watched[wrong[np.argsort(margins[wrong])[:200]]] = True
