"""Leaving a move out of an analysis, and getting a score with no budget at all."""

import pytest
from support.games import after

from noughts.engine import AnalysisOptions, Budget, best_candidate


@pytest.mark.parametrize(
    ("key", "moves"),
    [
        ("gomoku", ""),
        ("gomoku", "h8 a1 i8 a3 j8 a5 k8"),
        ("gomoku", "h8 g8 i8 a3 j8 a5 k8"),
        ("renju", "h8 i9"),
        ("qubic", "1a1 2b2"),
        ("ultimate", "55 51"),
        ("5x5-misere", "c3"),
    ],
)
def test_the_best_move_can_be_left_out_even_if_it_is_forced(key, moves):
    state = after(key, moves)
    best = best_candidate(state, Budget(nodes=2000)).cell
    other = best_candidate(state, Budget(nodes=2000), AnalysisOptions(excluded=best)).cell
    assert other != best
    assert other in state.legal_moves


def test_a_spent_budget_still_gives_a_score():
    open_three_to_extend = after("gomoku", "h8 a1 i8 a3 j8 a5")
    assert best_candidate(open_three_to_extend, Budget(0)).score > 1000
