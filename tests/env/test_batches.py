import numpy as np
import pytest
from support.games import vanishing_cycle

import noughts
from noughts.env import batch, encode
from noughts.rules import FEATURED


def expected_step(position, action):
    """The next position, the mover's reward and whether the game ended, by the public library."""
    start = noughts.start(position.game)
    try:
        after = position.play(position.cells[action])
    except noughts.MoveError:
        return start, -1, True
    if after.outcome is None:
        return after, 0, False
    return start, {None: 0, position.turn: 1}.get(after.outcome.winner, -1), True


@pytest.mark.parametrize("key", [*FEATURED, "5x4-exact"])
def test_it_agrees_with_positions_played_one_by_one(key):
    count, rng, rewards_seen = 6, np.random.default_rng(1), set()
    games, positions = batch(key, count, version=2), [noughts.start(key)] * count
    observations, masks = games.reset()
    for _ in range(150):
        for position, planes, mask in zip(positions, observations, masks, strict=True):
            assert np.array_equal(planes, encode(position, version=2))
            assert tuple(np.array(position.cells)[mask]) == position.legal_moves
        preferences = rng.random(masks.shape)
        preferences[1:] += masks[1:]  # The first game's moves may be illegal.
        actions = preferences.argmax(axis=1)
        observations, masks, rewards, done = games.step(actions)
        positions, *results = zip(*map(expected_step, positions, actions), strict=True)
        assert [tuple(rewards), tuple(done)] == results
        rewards_seen.update(rewards)
    assert rewards_seen >= {-1, 0, 1} - ({1} if key == "misere" else set())


def test_vanishing_restarts_after_100_moves_of_each_game():
    games = batch("vanishing", 2)
    games.reset()
    cycle = [int(move) - 1 for move in vanishing_cycle(100)]
    ends = []
    # The second game begins with an illegal move, so its count starts two steps later.
    for step, actions in enumerate(zip(cycle * 2, [0, 0, *cycle], strict=False), 1):
        observations, _, rewards, done = games.step(actions)
        assert not observations[done].any()
        ends += [(step, game, rewards[game]) for game in np.flatnonzero(done)]
    assert ends == [(2, 1, -1), (100, 0, 0), (102, 1, 0)]


@pytest.mark.parametrize("key", ["3x3", "4x4"])
def test_its_arrays_are_the_callers_to_keep_or_change(key):
    games = batch(key, 2)
    games.reset()
    first = games.step([0, 1])
    assert [array.dtype for array in first] == [np.int8, np.bool_, np.float32, np.bool_]
    kept = [array.copy() for array in first]
    for array in (*games.step([2, 2]), *games.reset(), *games.step([0, 1])):
        array.fill(1)
    games.reset()
    np.testing.assert_equal(games.step([0, 1]), kept)
    np.testing.assert_equal(first, kept)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0], r"in shape \(2,\), not \(1,\)"),
        ([[0], [1]], r"in shape \(2,\), not \(2, 1\)"),
        ([0.0, 1.0], "integers, not float64"),
        ([0, 9], r"0 to 8, not 9 as in actions\[1\]"),
        ([-1, 0], r"0 to 8, not -1 as in actions\[0\]"),
    ],
)
def test_bad_actions_are_named_and_change_nothing(actions, cause):
    games = batch("3x3", 2)
    games.reset()
    with pytest.raises(ValueError, match=cause):
        games.step(actions)
    observations, *_ = games.step(np.array([4, 4], np.uint8))
    assert observations.sum() == 2


@pytest.mark.parametrize("count", [0, 2.5, "8"])
def test_a_bad_count_is_named(count):
    with pytest.raises(ValueError, match="a whole number of games, at least 1"):
        batch("3x3", count)
