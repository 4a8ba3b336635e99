"""Estimators, pictures, labs and exercises for lessons on MLE, MAP and Bayes' rule."""

from lecturekit import datasets, labs, plots
from lecturekit.estimators.beliefs import Beliefs
from lecturekit.estimators.beta import Beta
from lecturekit.estimators.checks import NoEstimate
from lecturekit.estimators.coin import (
    binomial,
    coin_error,
    coin_log_likelihood,
    coin_map,
    coin_mle,
    simulate_tosses,
)
from lecturekit.estimators.concepts import ConceptSpace, Rule
from lecturekit.estimators.diagnostic import DiagnosticTest
from lecturekit.estimators.dirichlet import Dirichlet
from lecturekit.estimators.laplace_line import fit_laplace_line
from lecturekit.estimators.logistic import (
    fit_generative,
    fit_logistic,
    gradient_ascent,
    logistic_log_likelihood,
)
from lecturekit.estimators.polynomial import fit_polynomial, gaussian_log_likelihood
from lecturekit.estimators.prediction import bayes_optimal, gibbs, monte_carlo_streak
from lecturekit.estimators.tosses import Tosses
from lecturekit.exercises.catalogue import exercise, tally
from lecturekit.exercises.choice import ChoiceQuestion
from lecturekit.exercises.function import FunctionQuestion
from lecturekit.exercises.number import NumberQuestion
from lecturekit.labs.controls import Redraw, Slider
from lecturekit.labs.lab import Lab
from lecturekit.labs.toss_box import TossBox
from lecturekit.text.writing import Table
