"""What level 4 and the coach ask of an engine: the best few moves, with their lines."""

import threading
from itertools import islice

import pytest

from noughts.engine import COMPILED, AnalysisOptions, Budget, analyse, best_candidate, scores
from noughts.engine.kept_table import kept_table
from noughts.rules import game_for

POSITIONS = {
    "gomoku": "h8 h9 i9 g7 c3 j7",
    "gomoku-exact": "h8 h9 i9 g7 c3 j7",
    "renju": "h8 i9 j8 i8 i7",
    "9x8k6": "e4 e5 f5",
    "qubic": "1a1 2b2",
    "ultimate": "55 51 15 53",
    "5x5-misere": "a1 c3 b1 c2",
}
compiled_only = pytest.mark.skipif(not COMPILED, reason="the interpreted engine does without this")


def position(key, moves=None):
    return game_for(key).start.play(*(POSITIONS[key] if moves is None else moves).split())


@pytest.mark.parametrize("key", POSITIONS)
def test_the_best_moves_come_in_order_with_legal_lines(key):
    state = position(key)
    *_, last = analyse(state, Budget(nodes=6000), AnalysisOptions(top=3))
    assert len({candidate.cell for candidate in last.candidates}) == 3
    for candidate in last.candidates:
        state.play(*(state.game.cell_names[cell] for cell in candidate.line))
    found = [candidate.score for candidate in last.candidates]
    assert found == sorted(found, reverse=True)


@pytest.mark.parametrize("key", POSITIONS)
def test_a_spent_budget_still_gives_a_legal_move(key):
    state = position(key)
    assert best_candidate(state, Budget(seconds=0)).cell in state.legal_moves


@pytest.mark.parametrize("key", POSITIONS)
def test_a_limit_on_nodes_repeats_whatever_the_threads_and_earlier_searches(key):
    state = position(key)
    first = list(analyse(state, Budget(nodes=3000)))
    best_candidate(state, Budget(seconds=0.02))
    assert list(analyse(state, Budget(nodes=3000, threads=2))) == first


@pytest.mark.parametrize("key", ["gomoku", "gomoku-exact", "renju"])
def test_a_winning_line_ends_in_the_win(key):
    state = position(key, "h8 g8 i8 a1 j8 a3 k9 a5 k10 o15")  # k8 makes a four and a three.
    best = best_candidate(state, Budget(nodes=20_000))
    assert best.score == scores.WIN - 5
    assert state.states_along(best.line)[-1].outcome.winner == "X"


def test_a_line_never_has_x_block_on_a_forbidden_cell():
    state = position("renju", "f8 i9 g8 j10 h9 k11 h10 a1 m13")  # h8 would be a double three.
    best = best_candidate(state, Budget(nodes=5000))
    assert best.score > scores.DECIDED
    assert len(state.states_along(best.line)) == len(best.line) + 1


def nodes_to_depth(state, depth):
    budget = Budget()
    list(islice(analyse(state, budget), depth))
    return budget.nodes


@compiled_only
def test_the_table_is_kept_between_searches_but_not_shared_between_games():
    kept_table.cache_clear()
    alone = nodes_to_depth(position("gomoku-exact"), 7)
    assert nodes_to_depth(position("gomoku-exact"), 7) < alone / 4
    kept_table.cache_clear()
    nodes_to_depth(position("gomoku"), 7)
    assert nodes_to_depth(position("gomoku-exact"), 7) == alone


@compiled_only
def test_helper_threads_run_during_a_search_and_end_with_it():
    before = set(threading.enumerate())
    analyses = analyse(position("gomoku"), Budget(threads=3))
    next(analysis for analysis in analyses if analysis.depth == 4)
    helpers = set(threading.enumerate()) - before
    assert len(helpers) == 2
    analyses.close()
    assert not any(helper.is_alive() for helper in helpers)


@pytest.mark.parametrize("key", ["gomoku", "gomoku-exact", "renju"])
@pytest.mark.parametrize("nodes", [0, 300, 5000])
def test_an_empty_board_prefers_its_centre(key, nodes):
    state = position(key, "")
    for top in (1, 3):
        *_, last = analyse(state, Budget(nodes=nodes), AnalysisOptions(top))
        assert state.game.cell_names[last.best.cell] == "h8"
