"""The Dirichlet distribution: the Beta for a die."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate


@dataclass(frozen=True)
class Dirichlet:
    """A belief about the chances of a die's faces, with one alpha a face.

    Examples
    --------
    >>> posterior = Dirichlet([1, 1, 1]).update([3, 2, 0])
    >>> posterior.mode(), posterior.mean()
    (array([0.6, 0.4, 0. ]), array([0.5  , 0.375, 0.125]))
    """

    alphas: tuple[float, ...]

    def __init__(self, alphas: ArrayLike) -> None:
        checked = checks.in_order("alphas", alphas)
        checks.require(checked > 0, "alphas", alphas, checked, "be above 0")
        if len(checked) < 2:
            raise ValueError(f"alphas must cover at least 2 faces, not {len(checked)}.")
        object.__setattr__(self, "alphas", tuple(checked.tolist()))

    def update(self, counts: ArrayLike) -> Self:
        """The posterior, given how often each face came up."""
        seen = checks.in_order("counts", counts)
        checks.require((seen >= 0) & (seen % 1 == 0), "counts", counts, seen, "be whole, 0 or more")
        if len(seen) != len(self.alphas):
            raise ValueError(f"counts must cover {len(self.alphas)} faces, not {len(seen)}.")
        return type(self)(np.add(self.alphas, seen))

    def mean(self) -> Floats:
        """The probability of each face on the next roll."""
        return np.array(self.alphas) / sum(self.alphas)

    def mode(self) -> Floats:
        """The MAP estimate of the faces' chances."""
        extra = np.array(self.alphas) - 1
        if len(extra) == 2 and (extra < 0).sum() == 1:
            return (extra >= 0).astype(float)
        if (extra < 0).any():
            raise NoEstimate("With an alpha below 1 the density is unbounded, with no single peak.")
        if not extra.any():
            raise NoEstimate("With every alpha equal to 1 the density is flat, so it has no peak.")
        return extra / extra.sum()
