"""Labs for lesson 4: a medical test."""

from matplotlib.axes import Axes

from lecturekit.estimators.diagnostic import DiagnosticTest
from lecturekit.lessons.cancer_test import plots, tasks
from lecturekit.text.writing import counted, number, power
from lecturekit.widgets.controls.slider import Slider
from lecturekit.widgets.lab import Lab
from lecturekit.widgets.touch import Pointer

_TEST = {
    "prevalence": Slider("Prevalence", 0.0001, 1.0, 0.008, log=True),
    "sensitivity": Slider("Sensitivity", 0.5, 1.0, 0.98, step=0.005),
    "specificity": Slider("Specificity", 0.5, 1.0, 0.97, step=0.005),
}
_PRESETS = {
    "Screening": {"prevalence": 0.008, "sensitivity": 0.98, "specificity": 0.97},
    "With symptoms": {"prevalence": 0.2, "sensitivity": 0.98, "specificity": 0.97},
}


def crowd() -> Lab:
    """A thousand people, sorted by illness and test result.

    >>> lk.labs.crowd()
    Lab(...)
    """

    def draw(ax: Axes, prevalence: float, sensitivity: float, specificity: float) -> str:
        """1,000 people as squares: the ill to the left of a line, the healthy to the right.
        Those who test positive are blue."""
        test = DiagnosticTest(sensitivity, specificity)
        people = test.crowd(prevalence, 1000)
        ax.set_position((0.02, 0.01, 0.96, 0.98))  # it has no ticks to leave room for
        plots.crowd(ax, people)
        ill, positives = people.true_positives, people.true_positives + people.false_positives
        share = (
            f"Of {counted(positives, 'positive')}, the ill are {ill}: a share of "
            f"{number(ill / positives)}."
            if positives
            else "In a crowd this small nobody tests positive."
        )
        exact = number(test.posterior(prevalence))
        return f"{share}\nWithout rounding to whole people, P(ill | +) = {exact}."

    return Lab(draw, _TEST, _PRESETS, tasks=tasks.CROWD)


def prevalence() -> Lab:
    """How much a positive result means, against how common the illness is.

    >>> lk.labs.prevalence()
    Lab(...)
    """

    def draw(ax: Axes, prevalence: float, sensitivity: float, specificity: float) -> str:
        """The probability of illness before the test and after a positive result, against
        the prevalence on a log scale. A dot marks your prevalence."""
        test = DiagnosticTest(sensitivity, specificity)
        plots.prevalence_curve(ax, test, prevalence)
        ill = f"{sensitivity:g} × {prevalence:g}"
        return (
            f"P(ill | +) = {ill} / ({ill} + {1 - specificity:g} × {1 - prevalence:g}) "
            f"= {number(test.posterior(prevalence))}."
        )

    def touch(pointer: Pointer) -> dict[str, float]:
        """Drag the dot along the curve."""
        return {"prevalence": pointer.x}

    return Lab(draw, _TEST, _PRESETS, touch=touch, tasks=tasks.PREVALENCE)


def repeated_tests() -> Lab:
    """Several independent tests of one patient.

    >>> lk.labs.repeated_tests()
    Lab(...)
    """

    def draw(ax: Axes, positives: int, negatives: int, prevalence: float) -> str:
        """The probability of illness after each result in turn: first the positives, then
        the negatives. The test has sensitivity 0.98 and specificity 0.97."""
        test, results = DiagnosticTest(0.98, 0.97), "+" * positives + "-" * negatives
        plots.repeated_tests(ax, test, prevalence, results)
        ill = f"{prevalence:g} × {power(0.98, positives)} × {power(0.02, negatives)}"
        healthy = f"{1 - prevalence:g} × {power(0.03, positives)} × {power(0.97, negatives)}"
        return (
            f"With the illness: {ill}.\nHealthy: {healthy}.\n"
            f"The first as a share of both: {number(test.posterior(prevalence, results))}."
        )

    controls = {
        "positives": Slider("Positive results", 0, 4, 1, play=True),
        "negatives": Slider("Negative results", 0, 4, 0),
        "prevalence": _TEST["prevalence"],
    }
    presets = {"+ +": {"positives": 2, "negatives": 0}, "+ −": {"positives": 1, "negatives": 1}}
    return Lab(draw, controls, presets, tasks=tasks.REPEATED_TESTS)
