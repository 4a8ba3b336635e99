import itertools
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import sparse
from scipy.optimize import linprog

import lecturekit as lk


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(-9, 9)), min_size=2, max_size=9))
def test_the_laplace_line_against_every_pair_of_points(points):
    costs = {}
    for (x1, y1), (x2, y2) in itertools.combinations(points, 2):
        if x1 != x2:
            slope = Fraction(y2 - y1, x2 - x1)
            costs[y1 - slope * x1, slope] = sum(abs(y - y1 - slope * (x - x1)) for x, y in points)
    best = [line for line, cost in costs.items() if cost == min(costs.values())]
    if len(best) == 1:
        assert lk.fit_laplace_line(*np.transpose(points)) == approx(
            tuple(map(float, best[0])), abs=1e-9
        )
    else:
        with pytest.raises(lk.NoEstimate):
            lk.fit_laplace_line(*np.transpose(points))


@pytest.mark.parametrize(
    ("x", "y", "line"),
    [
        ([-2, -1, 0, 0.1 + 0.2 - 0.3, 1, 2], [-3, -1, 1, 1, 30, 5], (1, 2)),
        ([0, 0.3, 0.1 + 0.2, 0.4, 0.8, 0.5, 0.1], [1, 1.6, 1.6, 1.8, 2.6, 1e6, 1.2], (1, 2)),
        ([0, 1, 2, 3, 4], [1, 3, 1e30, 7, 9], (1, 2)),
        ([0, 1, 2, 3, 1e9], [1, 3, 9, 7, 1 + 2e9], (1, 2)),
        ([1, 2, 3], [7, 7, 7], (7, 0)),
    ],
)
def test_rounding_and_wild_points(x, y, line):
    assert lk.fit_laplace_line(x, y) == approx(line)


@given(
    st.lists(st.tuples(st.integers(0, 9), st.integers(-9, 9)), min_size=3, max_size=9),
    st.sampled_from([0, 2000.1]),
    st.sampled_from([0, 1e9]),
)
@settings(max_examples=150)
def test_offsets_and_units_change_neither_the_slope_nor_a_tie(points, x_offset, y_offset):
    x, y = np.transpose(points)
    moved = 0.1 * x + x_offset, 0.1 * y + y_offset
    try:
        slope = lk.fit_laplace_line(x, y)[1]
    except lk.NoEstimate:
        with pytest.raises(lk.NoEstimate):
            lk.fit_laplace_line(*moved)
    else:
        assert lk.fit_laplace_line(*moved)[1] == approx(slope, abs=1e-5)


@pytest.mark.parametrize("seed", range(6))
def test_many_points_against_the_primal_program(seed):
    rng, n = np.random.default_rng(seed), 1501
    x = np.sort(rng.standard_t(2, n)) if seed % 2 else rng.integers(0, 5, n) + rng.random(n) / 9
    y = 3 - x + rng.standard_cauchy(n)
    columns = sparse.hstack([np.c_[np.ones(n), x], sparse.eye(n), -sparse.eye(n)])
    bounds = [(None, None)] * 2 + [(0, None)] * 2 * n
    best = linprog(np.r_[0, 0, np.ones(2 * n)], A_eq=columns, b_eq=y, bounds=bounds).x[:2]
    assert lk.fit_laplace_line(x, y) == approx(tuple(best))
