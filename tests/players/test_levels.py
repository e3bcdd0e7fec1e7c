"""The levels' promise, calculated over the whole game tree with a minimax of the tests' own."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest
from support.games import after, minimax, random_game, reachable, sign, worth

import noughts
from noughts.engine import Budget
from noughts.players import LEVELS
from noughts.rules import state_of

OPEN = [state for state in reachable("3x3") if not state.outcome]


@cache
def move_probabilities(level, state):
    return level.move_probabilities(state, Budget())


def flawless(state):
    return [cell for cell in state.legal_moves if sign(worth(state, cell)) == sign(minimax(state))]


def at_random(state):
    return state.legal_moves


def wins_and_blocks(state):
    for side in sorted("XO", key=lambda side: side != state.turn):
        owners = [[state.owner(cell) for cell in line] for line in state.game.lines]
        cells = {
            line[held.index(None)]
            for line, held in zip(state.game.lines, owners, strict=True)
            if held.count(side) == 2 and None in held
        }
        if cells:
            return sorted(cells)
    return state.legal_moves


def chances(level, side, player):
    """That the player wins, and that the level does."""

    @cache
    def walk(state):
        if state.outcome:
            return state.outcome.winner not in (None, side), state.outcome.winner == side
        if state.turn == side:
            shares = move_probabilities(level, state)
        else:
            shares = dict.fromkeys(player(state), 1 / len(player(state)))
        return tuple(sum(p * walk(state.after(c))[i] for c, p in shares.items()) for i in (0, 1))

    return walk(after("3x3"))


@pytest.mark.parametrize("side", "XO")
def test_a_flawless_player_wins_80_60_40_20_and_0_per_cent(side):
    wins = [100 * chances(level, side, flawless)[0] for level in LEVELS]
    assert wins == pytest.approx([80, 60, 40, 20, 0], abs=0.2)
    assert wins[4] == 0


@pytest.mark.parametrize("side", "XO")
@pytest.mark.parametrize("player", [at_random, wins_and_blocks])
def test_each_level_is_harder_than_the_one_below(side, player):
    for lower, higher in pairwise(chances(level, side, player) for level in LEVELS):
        assert higher[0] < lower[0]
        assert higher[1] - higher[0] > lower[1] - lower[0]


@pytest.mark.parametrize("level", LEVELS[2:], ids=lambda level: level.key)
def test_from_medium_up_it_always_wins_or_blocks(level):
    for state in OPEN:
        assert set(move_probabilities(level, state)) <= set(wins_and_blocks(state))


def test_level_4_plays_only_the_fastest_wins_and_slowest_losses():
    for state in OPEN:
        assert {worth(state, cell) for cell in move_probabilities(LEVELS[4], state)} == {
            minimax(state)
        }


def test_choices_follow_the_odds():
    state, rng = after("3x3", "1"), Random(0)
    centres = sum(LEVELS[0].choose(state, rng, Budget()) == 4 for _ in range(2000))
    assert centres / 2000 == pytest.approx(move_probabilities(LEVELS[0], state)[4], abs=0.04)


def test_level_4_varies_and_a_seed_repeats():
    def openings(seed):
        bot = noughts.bot("perfect", seed=seed)
        return [bot.choose(noughts.start()) for _ in range(60)]

    assert openings(1) == openings(1) != openings(2)
    assert len(set(openings(1))) == 9


def test_level_4_holds_every_misere_position_that_can_be_held():
    for state in reachable("misere"):
        if not state.outcome:
            assert {worth(state, cell) for cell in move_probabilities(LEVELS[4], state)} == {
                minimax(state)
            }


@pytest.mark.parametrize("key", ["4x4", "4x4-misere"])
@pytest.mark.parametrize("rival", ["random", "level3"])
def test_level_4_never_loses_4x4(key, rival):
    for seed in range(6):
        side, position = "XO"[seed % 2], noughts.start(key)
        ours, theirs = noughts.bot("level4", seed), noughts.bot(rival, seed)
        while not position.outcome:
            position = position.play((ours if position.turn == side else theirs).choose(position))
        assert position.outcome.winner in (None, side)


def test_level_4_keeps_the_value_of_4x4_endgames():
    for seed in range(30):
        for state in map(state_of, random_game("4x4", seed)[0][7:-1]):
            assert {worth(state, cell) for cell in move_probabilities(LEVELS[4], state)} == {
                minimax(state)
            }


def test_with_no_time_at_all_it_still_blocks():
    position = noughts.start("4x4").play(1, 5, 2, 6, 3)
    assert noughts.bot("level4").choose(position, seconds=0) == "4"
