from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from support.games import vanishing_cycle

import noughts
from noughts.env import encode, gym_env
from noughts.rules import FEATURED

EXAMPLES = Path(__file__).parents[2] / "examples"


def first_move(position):
    return position.legal_moves[0]


def scripted(moves):
    remaining = iter(moves)
    return lambda position: next(remaining)


def random_episode(game, seed):
    """Each observation, and the last reward."""
    planes, info = game.reset(seed=seed)
    game.action_space.seed(seed)
    seen, over = [planes.tolist()], False
    while not over:
        assert game.action_masks().tolist() == info["action_mask"].tolist()
        action = game.action_space.sample(info["action_mask"])
        planes, reward, terminated, truncated, info = game.step(action)
        seen.append(planes.tolist())
        over = terminated or truncated
    assert not info["illegal_move"]
    return seen, reward


@pytest.mark.parametrize("key", FEATURED)
def test_gymnasiums_own_checker(key):
    check_env(gym_env(key, "level0", side="random", version=2))


@pytest.mark.parametrize("opponent", ["level2", "menace", "adaptive", first_move])
def test_gymnasiums_own_checker_with_each_kind_of_opponent(opponent):
    check_env(gym_env("3x3", opponent, render_mode="rgb_array"))


@pytest.mark.parametrize(
    ("key", "actions", "replies", "reward"),
    [
        ("3x3", [0, 1, 2], "45", 1),
        ("3x3", [0, 1, 8], "456", -1),
        ("3x3", [0, 8, 7, 2, 3], "5276", 0),
        ("misere", [0, 1, 2], "45", -1),
    ],
)
def test_the_reward_is_the_agents(key, actions, replies, reward):
    game = gym_env(key, scripted(replies))
    game.reset()
    results = [game.step(action)[1:4] for action in actions]
    assert results == [(0, False, False)] * (len(actions) - 1) + [(reward, True, False)]


def test_as_o_the_agent_sees_the_bots_first_move():
    planes, info = gym_env("3x3", first_move, side="O").reset()
    np.testing.assert_array_equal(planes, encode(noughts.start().play(1)))
    assert info["side"] == "O"


def test_a_random_side_is_drawn_for_each_game():
    game = gym_env(side="random")
    game.reset(seed=1)
    assert {game.reset()[1]["side"] for _ in range(20)} == {"X", "O"}


def test_an_illegal_move_ends_the_game():
    game = gym_env("3x3", first_move)
    game.reset()
    game.step(4)
    _, reward, terminated, truncated, info = game.step(0)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert info["illegal_move"]
    with pytest.raises(ResetNeeded):
        game.step(1)


@pytest.mark.parametrize("side", ["X", "O"])
def test_vanishing_is_truncated_after_100_moves_by_both_sides(side):
    moves, own = vanishing_cycle(100), "XO".index(side)
    game = gym_env("vanishing", scripted(moves[1 - own :: 2]), side=side)
    game.reset()
    results = [game.step(int(move) - 1)[1:4] for move in moves[own::2]]
    assert results == [(0, False, False)] * 49 + [(0, False, True)]


@pytest.mark.parametrize("opponent", ["level1", "menace", "adaptive"])
def test_a_seed_repeats_a_game(opponent):
    game = gym_env("3x3", opponent, side="random")
    episodes = [random_episode(game, seed) for seed in range(8)]
    assert [random_episode(game, seed) for seed in range(8)] == episodes


@pytest.mark.parametrize("opponent", ["level4", noughts.bot("level4"), EXAMPLES / "minimax.py"])
def test_random_play_never_beats_a_perfect_bot_however_it_is_given(opponent):
    with gym_env("3x3", opponent) as game:
        rewards = {random_episode(game, seed)[1] for seed in range(10)}
    assert -1 in rewards
    assert 1 not in rewards


def test_gymnasium_makes_a_vector_of_them():
    spec = gym_env("4x4", "level1", side="random").spec
    games = gymnasium.make_vec(spec, 3, vectorization_mode="sync")
    games.reset(seed=1)
    ended = 0
    for _ in range(20):
        _, _, terminated, _, _ = games.step(np.argmax(games.call("action_masks"), axis=1))
        ended += terminated.sum()
    assert ended >= 3


def test_misuse_is_named():
    with pytest.raises(ResetNeeded, match="call reset"):
        gym_env().step(0)
    with pytest.raises(ValueError, match="there is no opponent 'nobody'"):
        gym_env(opponent="nobody")
    with pytest.raises(ValueError, match="3x3"):
        gym_env("gomoku", "menace")
    with pytest.raises(TypeError, match=r"a function choose\(position\), not int"):
        gym_env(opponent=2)
    with pytest.raises(ValueError, match="'random', not 'both'"):
        gym_env(side="both")


def test_an_opponents_illegal_move_is_an_error_and_no_reward():
    game = gym_env("3x3", lambda position: "5")
    game.reset()
    with pytest.raises(noughts.MoveError, match="5 is taken\nThe opponent chose '5'"):
        game.step(4)
    with pytest.raises(ResetNeeded):
        game.step(0)
