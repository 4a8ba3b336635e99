import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lecturekit as lk


def space_of(*sizes):
    return lk.ConceptSpace({f"a{i}": list("pqrs"[:size]) for i, size in enumerate(sizes)})


@st.composite
def games(draw):
    space = space_of(*draw(st.lists(st.integers(2, 3), min_size=1, max_size=4)))
    cards = draw(st.lists(st.sampled_from(list(itertools.product(*space.values))), max_size=8))
    secret, honest = draw(st.sampled_from(space.rules())), draw(st.integers(0, 3))
    return space, [(c, secret.matches(c) if honest else draw(st.booleans())) for c in cards]


@settings(max_examples=300)
@given(games())
def test_the_boundaries_enclose_exactly_what_brute_force_keeps(game):
    space, examples = game
    kept = {r for r in space.rules() if all(r.matches(card) == wins for card, wins in examples)}
    if not kept:
        for learner in (space.posterior, space.candidate_elimination):
            with pytest.raises(lk.NoEstimate, match="noise"):
                learner(examples)
        assert space.posterior(examples, noise=0.1).most_probable()
        return
    boundaries, beliefs = space.candidate_elimination(examples), space.posterior(examples)
    assert {rule for rule in space.rules() if boundaries.enclose(rule)} == kept
    tops = [rule for rule in kept if not any(other.covers(rule) for other in kept - {rule})]
    assert sorted(map(str, boundaries.general)) == sorted(map(str, tops))
    assert set(beliefs.most_probable()) == kept
    assert beliefs[space.find_s(examples)] == pytest.approx(1 / len(kept))
    assert space.posterior(examples, caution=2).most_probable() == (space.find_s(examples),)


def test_rules_are_counted_by_meaning():
    space = space_of(3, 2, 2, 2, 2, 2)
    cards = list(itertools.product(*space.values))
    assert space.size == len({tuple(map(rule.matches, cards)) for rule in space.rules()}) == 973


def test_noise_weighs_mistakes():
    beliefs = space_of(2).posterior([(("p",), True), (("q",), False)], noise=0.2)
    assert beliefs[lk.Rule(("p",))] == pytest.approx(0.64 / (0.64 + 0.16 + 0.16 + 0.04))


def test_a_huge_space_is_refused_with_its_size_but_has_boundaries():
    space = space_of(*[2] * 30)
    with pytest.raises(ValueError, match=f"{3**30 + 1:,}"):
        space.posterior([])
    examples = [(("p",) * 30, True), (("q",) * 30, False)]
    assert len(space.candidate_elimination(examples).general) == 30


@pytest.mark.parametrize("example", [(("z",), True), (("p", "p"), True), (("p",), "no")])
def test_bad_examples_are_refused(example):
    with pytest.raises(ValueError, match="examples must"):
        space_of(2).find_s([example])
