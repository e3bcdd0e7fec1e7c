"""How the computer plays Swap2. Only plainly lopsided openings have a right answer."""

from random import Random

import pytest
from support.games import after

from noughts.engine import Budget
from noughts.match import Swap2
from noughts.players import opponent_for
from noughts.players.even_openings import even_stones, x_chance
from noughts.rules import game_for


def turn_of(bot, stones, key="gomoku", seed=1, budget=None):
    game, names = game_for(key), stones.split()
    opening = Swap2().after("more") if len(names) > 3 else Swap2()
    cells, task = list(map(game.parse_move, names)), opening.task_at(len(names))
    budget = budget or Budget(nodes=4000)
    return opponent_for(bot).play_opening(game, cells, task, Random(seed), budget)


@pytest.mark.parametrize("bot", ["level0", "level2", "level4", "random"])
@pytest.mark.parametrize(
    ("stones", "side"),
    [("h8 a1 h9", "X"), ("a1 h8 o15", "O"), ("h8 a1 h9 o15 i8", "X"), ("a1 h8 o15 h9 a15", "O")],
)
def test_the_better_side_of_a_lopsided_opening_is_chosen(bot, stones, side):
    assert turn_of(bot, stones).option == side


def test_openings_vary_with_the_seed_and_repeat_with_it():
    openings = [tuple(turn_of("level2", "", seed=seed).cells) for seed in (1, 2, 3, 1)]
    assert len(set(openings)) == 3
    assert openings[0] == openings[-1]


def test_its_openings_are_more_even_than_unsearched_ones():
    start = after("gomoku")

    def total_imbalance(nodes):
        openings = (even_stones(start, 3, Random(seed), Budget(nodes=nodes)) for seed in range(6))
        states = (start.states_along(cells)[-1] for cells in openings)
        return sum(abs(x_chance(state, Budget(nodes=5000)) - 0.5) for state in states)

    assert total_imbalance(nodes=15_000) < total_imbalance(nodes=0) / 2


@pytest.mark.parametrize("key", ["5x3k5", "5x5k5-exact", "26x26", "renju"])
@pytest.mark.parametrize("stones", ["", "a1", "a1 b2 c3 b1"])
def test_the_stones_are_legal_on_any_board_even_with_no_time(key, stones):
    state = after(key, stones)
    cells = turn_of("level4", stones, key, budget=Budget(0)).cells
    assert state.states_along(cells)[-1].mark_count == (5 if state.mark_count > 3 else 3)
