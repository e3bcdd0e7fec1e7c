"""Ultimate's network: its features, its two kinds of arithmetic, and its cache."""

from array import array
from random import Random

import pytest
from support.games import random_game

from noughts.engine import COMPILED
from noughts.engine.evaluation.ultimate_features import SmallBoardFeatures
from noughts.engine.evaluation.ultimate_network import UltimateNetwork
from noughts.engine.evaluation.ultimate_position import UltimatePosition
from noughts.engine.search.ultimate_memory import shipped_weights
from noughts.rules import mask_of, state_of

needs_compiler = pytest.mark.skipif(not COMPILED, reason="needs the compiled engine")


def features_of(drawing, *, target=False):
    """The mover has the Xs."""
    places = drawing.replace(" ", "")
    own, theirs = (mask_of(n for n in range(9) if places[n] == mark) for mark in "XO")
    features = SmallBoardFeatures()
    count = features.list_target(own, theirs) if target else features.list_board(own, theirs)
    return sorted(features.listed[:count])


def unfinished_states(games):
    for seed in range(games):
        yield from map(state_of, random_game("ultimate", seed)[0][:-1])


def outputs(network, state):
    return [network.evaluate(UltimatePosition(state)), *map(network.move_logit, range(81))]


def extreme_weights():
    """These make sums wrap round, and units reach both of their limits."""
    rng = Random(1)
    limits = {"b": 127, "h": 32767, "i": 20_000}
    arrays = {}
    for name, numbers in shipped_weights().items():
        limit = limits[numbers.typecode]
        choices = [-limit, limit, *range(-120, 121, 7)]
        arrays[name] = array(numbers.typecode, rng.choices(choices, k=len(numbers)))
    return arrays


def test_an_open_board_has_its_marks_threats_and_needs_as_features():
    marks = [0, 1, 9 + 4]
    taking = [18 + 2]
    threatening = [36 + 3, 36 + 6, 45 + 2, 45 + 3, 45 + 5, 45 + 6]
    needs_one_against_two = [54 + 1]
    assert features_of("XX. .O. ...") == marks + taking + threatening + needs_one_against_two


@pytest.mark.parametrize(
    ("drawing", "feature"), [("XXX OO. ...", 74), ("XXO .O. O.X", 75), ("XOX XOO OXX", 76)]
)
def test_a_closed_board_has_only_its_result_as_a_feature(drawing, feature):
    assert features_of(drawing) == [feature]


def test_the_target_has_its_free_and_taking_places_as_features():
    assert features_of("XX. OOX XO.", target=True) == [77, 78 + 2, 78 + 8, 87 + 2]


@needs_compiler
@pytest.mark.parametrize("make_weights", [shipped_weights, extreme_weights])
def test_vector_and_scalar_arithmetic_give_the_same_numbers(make_weights):
    weights = make_weights()
    vector, scalar = UltimateNetwork(weights), UltimateNetwork(weights, vectors=False)
    if not vector.vectors:
        pytest.skip("needs a processor with AVX2")
    assert not scalar.vectors
    for state in unfinished_states(20):
        assert outputs(vector, state) == outputs(scalar, state)


@needs_compiler
def test_what_the_cache_holds_does_not_change_an_answer():
    states = list(unfinished_states(100))
    forwards, backwards = UltimateNetwork(shipped_weights()), UltimateNetwork(shipped_weights())
    expected = [outputs(forwards, state) for state in states]
    assert [outputs(backwards, state) for state in reversed(states)] == expected[::-1]
