"""The one door for numbers. Each check names the caller's argument when it refuses."""

from lecturekit.checks.arrays import (
    Floats,
    categories,
    column,
    finite,
    frozen,
    in_order,
    is_pandas,
    mapping,
    paired,
    probabilities,
    require,
    rounding_error,
    same_rows,
    unwrapped,
    varies,
)
from lecturekit.checks.scalars import NoEstimate, count, positive, probability, real
