from random import Random

import pytest
from pettingzoo.classic.tictactoe import tictactoe
from pettingzoo.test import api_test, seed_test
from support.games import vanishing_cycle

from noughts.env import env
from noughts.rules import FEATURED


# Advice that PettingZoo waives, by name, for its own board games.
@pytest.mark.filterwarnings("ignore:Observation:UserWarning")
@pytest.mark.parametrize("key", [*FEATURED, "7x6k4-exact"])
def test_pettingzoos_own_tests(key):
    api_test(env(key), num_cycles=200)
    seed_test(lambda: env(key), num_cycles=50)


def seen(game):
    views = [{k: (v.tolist(), v.dtype) for k, v in game.observe(a).items()} for a in game.agents]
    return views, game.agent_selection, game.rewards, game.last()[1:], game.terminations


@pytest.mark.parametrize("mistakes", [0, 0.1])
def test_it_matches_tictactoe_v3_step_for_step(mistakes):
    ours, theirs, rng = env("3x3"), tictactoe.env(), Random(1)
    assert ours.observation_space("player_1") == theirs.observation_space("player_1")
    for _ in range(200):
        ours.reset(), theirs.reset()
        for _ in theirs.agent_iter():
            assert seen(ours) == seen(theirs)
            observation, _, over, _, _ = theirs.last()
            actions = (
                range(9) if rng.random() < mistakes else observation["action_mask"].nonzero()[0]
            )
            action = None if over else rng.choice(actions)
            ours.step(action), theirs.step(action)
        assert ours.agents == []


def test_misuse_is_named():
    game = env()
    with pytest.raises(RuntimeError, match="reset"):
        game.step(0)
    game.reset()
    with pytest.raises(ValueError, match="0 to 8, not 9"):
        game.step(9)


def test_vanishing_shows_the_order_of_marks_and_is_truncated_at_100_moves():
    game = env("vanishing")
    game.reset()
    for move in vanishing_cycle(100):
        assert not any(game.truncations.values())
        game.step(int(move) - 1)
    observation, reward, terminated, truncated, _ = game.last()
    assert truncated
    assert not terminated
    assert reward == 0
    planes = observation["observation"].reshape(9, 8).T
    cells = [(plane.nonzero()[0] + 1).tolist() for plane in planes]
    assert cells == [[1, 2, 7], [3, 4, 9], [2], [4], [1], [3], [7], [9]]
    game.step(None), game.step(None)
    assert game.agents == []
