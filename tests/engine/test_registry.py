"""A variant that registers no engine is solved and played by its rules alone."""

import subprocess
import sys
from random import Random

import pytest
from support.games import EVERY_KIND, minimax, sign, true_verdict, worth
from support.toy_variants import Gravity, LosingGravity

from noughts.engine import (
    Budget,
    best_move,
    engine_for,
    proofs_for,
    registry,
    scores,
    search_for,
    solve,
    solver_for,
)
from noughts.engine.variants.generic import Engine
from noughts.players import LEVELS
from noughts.rules import game_for

SMALL = [Gravity(3, 3, 3), Gravity(4, 3, 3), LosingGravity(4, 3, 3)]
LARGE = [Gravity(7, 6, 4), LosingGravity(7, 6, 4), Gravity(3, 26, 4)]


def endgames(game, games, most_free_cells=10):
    """The late positions of random games in which the players put off the end."""
    for seed in range(games):
        rng, state = Random(seed), game.start
        while not state.outcome:
            if game.size - state.mark_count <= most_free_cells:
                yield state
            positions = [state.after(cell) for cell in state.legal_moves]
            state = rng.choice([after for after in positions if not after.outcome] or positions)


def test_a_subclass_does_not_inherit_an_engine():
    assert type(engine_for(Gravity(4, 3, 3))) is Engine


def test_a_registered_engine_is_used(monkeypatch):
    class CornerFirst(Engine):
        def book_moves(self, state):
            return [state.game.size - 1]

    monkeypatch.setitem(registry.ENGINES, Gravity, CornerFirst())
    assert LEVELS[4].choose(Gravity(7, 6, 4).start, Random(1), Budget()) == 41


@pytest.mark.parametrize("key", EVERY_KIND)
def test_every_game_that_ships_has_an_engine_of_its_own(key):
    assert type(engine_for(game_for(key))) is not Engine


@pytest.mark.parametrize("game", SMALL, ids=repr)
def test_a_small_board_is_solved_as_plain_minimax_solves_it(game):
    for state in endgames(game, 8, game.size):
        assert solve(state, Budget()) == true_verdict(state)
        solver = solver_for(state, Budget())
        for cell in state.legal_moves:
            score = worth(state, cell)
            result = ["draw", "win", "loss"][sign(score)]
            assert solver.value_of(cell) == (result, 100 - abs(score) if score else None)


@pytest.mark.parametrize("game", LARGE, ids=repr)
def test_a_large_board_is_solved_as_plain_minimax_solves_it(game):
    results = set()
    for state in endgames(game, 150 if game.size > 64 else 30):
        verdict, truth = solve(state, Budget()), true_verdict(state)
        assert verdict.result == truth.result
        assert verdict.plies == truth.plies
        assert verdict.best[0] in truth.best
        results.add(verdict.result)
    assert results == {"win", "draw", "loss"}


@pytest.mark.parametrize("game", SMALL, ids=repr)
def test_a_search_to_the_end_scores_as_plain_minimax_does(game):
    for state in endgames(game, 5, 8):
        search = search_for(state, Budget())
        for cell in state.legal_moves:
            truth = worth(state, cell)
            score = search.score_move(cell, game.size, -scores.WIN, scores.WIN)
            assert score == sign(truth) * (scores.WIN - 100) + truth
        assert worth(state, best_move(search, search.moves(), game.size)[0]) == minimax(state)


def test_on_a_large_board_a_short_win_is_proven_and_the_rest_is_unknown():
    start = Gravity(26, 26, 4).start
    assert solve(start, Budget(nodes=2000)).result == "unknown"
    state = start.play("k1", "k2", "l1", "l2")
    assert proofs_for(state, Budget()).wins(state.game.parse_move("m1"), 3)
    assert solve(state, Budget()).plies == 3


@pytest.mark.parametrize(
    "game", [Gravity(4, 3, 3), LosingGravity(4, 3, 3), Gravity(5, 4, 4), Gravity(9, 8, 4)], ids=repr
)
@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.key)
def test_every_level_plays_a_whole_game(game, level):
    rng, state = Random(1), game.start
    while not state.outcome:
        cell = level.choose(state, rng, Budget(nodes=1000))
        assert cell in state.legal_moves
        state = state.after(cell)


@pytest.mark.parametrize("level", LEVELS[3:], ids=lambda level: level.key)
def test_the_top_levels_block_a_line_and_take_a_win(level):
    threat = Gravity(7, 6, 4).start.play("a1", "b1", "a2", "b2", "a3")
    for state in (threat, threat.play("g1")):
        cell = level.choose(state, Random(1), Budget(nodes=5000))
        assert state.game.cell_names[cell] == "a4"


def test_a_game_of_3x3_loads_nothing_that_only_large_boards_need():
    script = (
        "import noughts, sys; start = noughts.start(); noughts.bot('level4').choose(start);"
        "noughts.solve(start); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "noughts.engine.solver.line_prover" in loaded
    heavy = ("noughts.engine.evaluation", "noughts.engine.transposition_table")
    assert [name for name in loaded if name.startswith(heavy)] == []
