"""The sigmoid unit: a probability that depends on features."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize, root
from scipy.special import expit, log_expit, logit

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate
from lecturekit.estimators.separation import why_no_mle


@dataclass(frozen=True, eq=False, repr=False)
class LogisticFit:
    """A fitted sigmoid unit, with `weights` on 1 and the standardised features."""

    weights: Floats
    centre: Floats
    spread: Floats
    names: tuple[Any, ...] = ()  # of the features, if they came from pandas

    @property
    def coefficients(self) -> Floats:
        """The intercept, then one slope a feature, in x's own units."""
        slopes = self.weights[1:] / self.spread
        return np.r_[self.weights[0] - slopes @ self.centre, slopes]

    def predict(self, x: ArrayLike) -> Any:
        """P(y = 1 | x), for one case or many. Features that have names are matched by name."""
        x = checks.finite("x", self._by_name(x))
        features = len(self.centre)
        if features == 1 and x.ndim < 2:
            x = x[..., None]
        if x.shape[-1:] != (features,):
            raise ValueError(f"x must have {features} feature(s) a row, not shape {x.shape}.")
        standardised = (x - self.centre) / self.spread
        return checks.unwrapped(expit(self.weights[0] + standardised @ self.weights[1:]))

    def _by_name(self, x: Any) -> Any:
        if not (self.names and checks.is_pandas(x)) or (x.ndim == 1 and len(self.names) == 1):
            return x
        given = list(x.keys())  # a table's columns, or the index of one of its rows
        if missing := [name for name in self.names if name not in given]:
            raise ValueError(f"x must have the features {list(self.names)}, and lacks {missing}.")
        return x if given == list(self.names) else x[list(self.names)]

    def __repr__(self) -> str:
        shown = ", ".join(f"{value:.10g}" for value in self.coefficients)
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
    names = _names_of(x)
    x, y = labelled(x, y)
    if prior_sd is None and (reason := why_no_mle(x, y)):
        raise NoEstimate(f"{reason} Give prior_sd=... for the MAP fit, which always exists.")
    centre, spread = x.mean(axis=0), np.where(checks.varies(x), x.std(axis=0), 1.0)
    design = _with_ones((x - centre) / spread)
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
    weights, centre, spread = map(checks.frozen, (to_weights @ best, centre, spread))
    return LogisticFit(weights, centre, spread, names)


def fit_generative(x: ArrayLike, y: ArrayLike) -> LogisticFit:
    """Fit one Gaussian to each class of one feature, with a shared sd, and apply Bayes' rule.

    >>> round(fit_generative([0, 2, 4, 6], [0, 0, 1, 1]).predict(3), 6)
    0.5
    """
    names = _names_of(x)
    x, y = one_feature(x, y)
    if y.min() == y.max():
        raise NoEstimate("Only one class appears, so there is nothing to fit the other's bell to.")
    means = np.array([x[y == 0].mean(), x[y == 1].mean()])
    if not (checks.varies(x[y == 0]) or checks.varies(x[y == 1])):
        raise NoEstimate("x does not vary within a class, so the bells have no width.")
    sd = np.sqrt(np.mean((x - means[y.astype(int)]) ** 2))
    weights = np.array([logit(y.mean()), (means[1] - means[0]) / sd])
    weights, centre, spread = map(checks.frozen, (weights, np.r_[means.mean()], np.r_[sd]))
    return LogisticFit(weights, centre, spread, names)


def gradient_ascent(
    x: ArrayLike, y: ArrayLike, rate: float, steps: int, *, start: ArrayLike | None = None
) -> Floats:
    """The weights after 0, 1, ... steps of w ← w + rate Σ (y - p) x, with x as it is given.

    They start at 0, or at `start`.

    >>> gradient_ascent([-1, 1], [0, 1], rate=0.1, steps=1)
    array([[0. , 0. ],
           [0. , 0.1]])
    """
    x, y = labelled(x, y)
    design, rate = _with_ones(x), checks.positive("rate", rate)
    path = np.zeros((checks.count("steps", steps, most=10**6) + 1, design.shape[1]))
    if start is not None:
        path[0] = _weights_for(x, "start", checks.column("start", start))
    for step in range(len(path) - 1):
        path[step + 1] = path[step] + rate * _gradient(path[step], design, y)
    return path


def logistic_log_likelihood(weights: ArrayLike, x: ArrayLike, y: ArrayLike) -> Any:
    """Minus the cross-entropy, for one set of weights (intercept first) or an array of sets.

    >>> round(logistic_log_likelihood([0, 0], [1, 2], [0, 1]), 4)
    -1.3863
    """
    x, y = labelled(x, y)
    scores = _weights_for(x, "weights", checks.finite("weights", weights)) @ _with_ones(x).T
    return checks.unwrapped(log_likelihood_of_scores(scores, y))


def log_likelihood_of_scores(scores: Floats, y: Floats) -> Any:
    return log_expit((2 * y - 1) * scores).sum(axis=-1)


def labelled(x: Any, y: Any) -> tuple[Floats, Floats]:
    """Check a table of features against its 0/1 labels."""
    table, labels = checks.finite("x", x), checks.column("y", y)
    if table.ndim not in (1, 2):
        raise ValueError(f"x must be a column or a table, not of shape {table.shape}.")
    checks.same_rows({"x": table, "y": labels}, {"x": x, "y": y})
    checks.require((labels == 0) | (labels == 1), "y", y, labels, "hold only 0 and 1")
    if not len(labels):
        raise NoEstimate("With no cases there is nothing to fit.")
    return table.reshape(len(labels), -1), labels


def one_feature(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    table, labels = labelled(x, y)
    return checks.column("x", table), labels


def _weights_for(x: Floats, name: str, weights: Floats) -> Floats:
    if weights.shape[-1:] != (x.shape[1] + 1,):
        raise ValueError(
            f"{name} must be the intercept and {x.shape[1]} more, not of shape {weights.shape}."
        )
    return weights


def _names_of(x: Any) -> tuple[Any, ...]:
    if not checks.is_pandas(x):
        return ()
    return tuple(x.columns) if x.ndim == 2 else tuple(filter(None, [x.name]))


def _with_ones(x: Floats) -> Floats:
    return np.column_stack([np.ones(len(x)), x])


def _gradient(weights: Floats, design: Floats, y: Floats) -> Floats:
    signs = 2 * y - 1
    return design.T @ (signs * expit(-signs * (design @ weights)))  # y - p, without cancellation
