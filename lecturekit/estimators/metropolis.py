"""The Metropolis sampler: draws from a density that is known only up to a constant."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate

MOST_NUMBERS = 10**7
_ADVICE = "Where the density is 0, such as outside the parameter's range, return -np.inf."


@dataclass(frozen=True, eq=False, repr=False)
class Chain:
    """For each step: what was proposed, whether it was accepted, and where the chain then stood."""

    samples: Floats
    proposals: Floats
    accepted: NDArray[np.bool_]

    @property
    def acceptance(self) -> float:
        return float(self.accepted.mean())

    def __repr__(self) -> str:
        return f"Chain({len(self.samples):,} draws, {self.acceptance:.1%} accepted)"


def metropolis(
    log_density: Callable[[Any], Any], start: ArrayLike, step: ArrayLike, draws: int, *, seed: int
) -> Chain:
    """Walk from `start`, by Gaussian proposals with standard deviation `step`.

    `start` is a number or a vector, and `step` may have an entry for each of its own. No
    burn-in is dropped. A longer chain with the same seed begins with the shorter one.

    Examples
    --------
    >>> chain = metropolis(lambda x: -x**2 / 2, start=0, step=2.5, draws=20_000, seed=0)
    >>> round(float(chain.samples.std()), 1), round(chain.acceptance, 1)
    (1.0, 0.4)
    """
    if not callable(log_density):
        raise TypeError(f"log_density must be a function, not {log_density!r}.")
    first, sizes = checks.finite("start", start), checks.finite("step", step)
    if first.ndim > 1 or not first.size or sizes.shape not in ((), first.shape):
        raise ValueError(
            "start must be a number or a vector, and step a number or a vector as long, "
            f"not of shapes {first.shape} and {sizes.shape}."
        )
    if sizes.ndim:
        checks.same_rows({"start": first, "step": sizes}, {"start": start, "step": step})
    checks.require(sizes > 0, "step", step, sizes, "be above 0")
    draws = checks.count("draws", draws, least=1, most=MOST_NUMBERS // first.size)
    here = checks.unwrapped(first)
    if (height := _height(log_density, here)) == -math.inf:
        raise NoEstimate(
            f"The density is 0 at start={here}, so no move from there has a ratio to judge it by. "
            "Start at a value that the prior and the data both allow."
        )
    for_moves, for_luck = np.random.default_rng(seed).spawn(2)
    proposals = sizes * for_moves.standard_normal((draws, *first.shape))
    samples, accepted = np.empty_like(proposals), np.zeros(draws, dtype=bool)
    for index, log_luck in enumerate(np.log1p(-for_luck.random(draws))):
        proposals[index] += here
        there = proposals[index].copy() if first.ndim else float(proposals[index])
        if log_luck < (new_height := _height(log_density, there)) - height:
            here, height, accepted[index] = proposals[index], new_height, True
        samples[index] = here
    accepted.flags.writeable = False
    return Chain(checks.frozen(samples), checks.frozen(proposals), accepted)


def _height(log_density: Callable[[Any], Any], place: Any) -> float:
    try:
        height = log_density(place)
    except (ValueError, ArithmeticError) as error:
        raise ValueError(f"log_density failed at {place} ({error}). {_ADVICE}") from error
    except (TypeError, IndexError) as error:
        raise TypeError(
            f"log_density failed at {place} ({error}). It gets one argument, shaped like start: "
            "for two parameters, start at a pair and unpack it with `a, b = w`."
        ) from error
    try:
        height = float(height)
    except (TypeError, ValueError):
        raise TypeError(f"log_density must return one number, not {height!r}.") from None
    if not height < math.inf:
        raise ValueError(f"log_density gave {height} at {place}. {_ADVICE}")
    return height
