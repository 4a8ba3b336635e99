"""The public names, which `lecturekit` takes as its own."""

from lecturekit import datasets, labs, plots
from lecturekit.checks import NoEstimate
from lecturekit.estimators.beliefs import Beliefs
from lecturekit.estimators.beta import Beta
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
from lecturekit.estimators.gamma import Gamma
from lecturekit.estimators.gaussian_process import fit_gaussian_process
from lecturekit.estimators.hidden_markov import HiddenMarkov
from lecturekit.estimators.laplace_line import fit_laplace_line
from lecturekit.estimators.logistic import (
    fit_generative,
    fit_logistic,
    gradient_ascent,
    logistic_log_likelihood,
)
from lecturekit.estimators.metropolis import metropolis
from lecturekit.estimators.naive_bayes import fit_naive_bayes
from lecturekit.estimators.network import BeliefNetwork
from lecturekit.estimators.normal import Normal
from lecturekit.estimators.polynomial import fit_polynomial, gaussian_log_likelihood
from lecturekit.estimators.prediction import bayes_optimal, gibbs, monte_carlo_streak
from lecturekit.estimators.tosses import Tosses
from lecturekit.lessons.catalogue import Homework, exercise, tally
from lecturekit.lessons.catalogue import public_functions as _public_functions
from lecturekit.text.story import Story
from lecturekit.text.tables import Table
from lecturekit.text.words import words
from lecturekit.widgets.controls.simple import Points, Redraw
from lecturekit.widgets.controls.slider import Slider
from lecturekit.widgets.lab import Lab
from lecturekit.widgets.questions import ChoiceQuestion, FunctionQuestion, NumberQuestion
from lecturekit.widgets.toss_box import TossBox

# Joined here, because `plots` itself knows no lesson.
vars(plots).update(_public_functions("plots"))
