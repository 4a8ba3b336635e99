import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM
from pytest import approx

import lecturekit as lk

UMBRELLA = [0.5, 0.5], [[0.7, 0.3], [0.3, 0.7]], [[0.1, 0.9], [0.8, 0.2]]


def test_russell_and_norvigs_umbrella():
    model = lk.HiddenMarkov(*UMBRELLA)
    assert model.filter([1, 1])[:, 0] == approx([0.818182, 0.883357], abs=1e-6)
    assert np.exp(model.log_likelihood([1, 1])) == approx(0.3515)
    assert (model.log_likelihood([]), model.smooth([]).shape) == (0, (0, 2))


@pytest.mark.parametrize(("states", "steps"), [(2, 30), (3, 200), (5, 64), (2, 100_000)])
def test_against_hmmlearn(states, steps):
    rng = np.random.default_rng(steps)
    tables = [
        rng.dirichlet(np.ones(n), rows)
        for n, rows in ((states, None), (states, states), (3, states))
    ]
    seen, ours = rng.integers(3, size=steps), lk.HiddenMarkov(*tables)
    theirs, column = CategoricalHMM(states, n_iter=1, init_params=""), seen[:, None]
    theirs.startprob_, theirs.transmat_, theirs.emissionprob_ = tables
    assert ours.log_likelihood(seen) == approx(theirs.score(column))
    assert np.allclose(ours.smooth(seen), theirs.predict_proba(column))
    assert ours.filter(seen[:20])[9] == approx(theirs.predict_proba(column[:10])[-1])
    path = ours.best_path(seen)  # judged by its probability, since paths may tie
    factors = np.r_[tables[0][path[0]], tables[1][path[:-1], path[1:]], tables[2][path, seen]]
    assert np.log(factors).sum() == approx(theirs.decode(column)[0], rel=1e-9)
    better, _ = ours.reestimate(seen), theirs.fit(column)
    assert better.start == approx(theirs.startprob_)
    assert better.transitions == approx(theirs.transmat_)
    assert better.emissions == approx(theirs.emissionprob_)


def test_a_state_that_is_too_improbable_for_a_float_comes_back():
    model = lk.HiddenMarkov([0.5, 0.5], np.eye(2), [[0, 1], [0.5, 0.5]])
    seen = [1] * 3000 + [0]
    assert model.log_likelihood(seen) == approx(3002 * np.log(0.5))
    assert model.smooth(seen)[0].tolist() == [0, 1]
    assert model.best_path(seen).all()
    assert model.reestimate(seen).emissions == approx(np.array([[0, 1], [1 / 3001, 3000 / 3001]]))


def test_refusals():
    with pytest.raises(ValueError, match=r"Row 1 of transitions .* sums to 0\.9\."):
        lk.HiddenMarkov([0.5, 0.5], [[0.7, 0.3], [0.2, 0.7]], UMBRELLA[2])
    with pytest.raises(ValueError, match="must be 1 by 1"):
        lk.HiddenMarkov([1], *UMBRELLA[1:])
    with pytest.raises(ValueError, match="from 0 to 1, not -1 in row 2"):
        lk.HiddenMarkov(*UMBRELLA).filter([0, 1, -1])
    with pytest.raises(ValueError, match="to 1,000,000"):
        lk.HiddenMarkov(*UMBRELLA).filter(np.zeros(10**6 + 1))
    stuck = lk.HiddenMarkov([1, 0], np.eye(2), np.eye(2))
    assert stuck.log_likelihood([0, 1, 0]) == -np.inf
    for method in (stuck.filter, stuck.smooth, stuck.best_path, stuck.reestimate):
        with pytest.raises(lk.NoEstimate, match="the 1 in row 1"):
            method([0, 1, 0])
