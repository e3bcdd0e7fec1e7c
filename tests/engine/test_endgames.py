"""A large board with few free cells is solved exactly."""

from random import Random

import pytest
from support.games import after, minimax, true_verdict

from noughts.engine import Budget, solve, solver_for
from noughts.rules import game_for

TWO_CELLS_LEFT = """
d5 g5 c4 a4 d2 m5 e5 b4 a3 a5 h2 b5 k5 d3 b2 g3 l4 g4 m2 f1 i3 c5 l5 l2 a2 i4 e1 h5 e3 j1 e2 f2
c3 m4 c1 g1 d1 l3 h3 j5 b1 d4 i1 j2 k2 i5 k4 i2 l1 a1 k1 c2 j3 f3 f4 m1 h1 b3 j4 m3 f5 k3 g2
"""


def endgame(key, free_cells, rng):
    """Random play in which nobody makes a line, or is left with one to make."""
    game = game_for(key)
    while True:
        state = game.start
        while state.legal_mask.bit_count() > free_cells:
            cells = rng.sample(state.legal_moves, len(state.legal_moves))
            quiet = (s for s in map(state.after, cells) if not s.outcome and not has_threat(s))
            if (state := next(quiet, None)) is None:
                break
        else:
            return state


def has_threat(state):
    lines = (state.game.missing_cells(state, side).values() for side in "XO")
    return any(missing.bit_count() == 1 for own in lines for missing in own)


def test_two_cells_left_on_13x5_is_a_draw():
    assert solve(after("13x5k5", TWO_CELLS_LEFT), Budget()).result == "draw"


@pytest.mark.parametrize("key", ["13x5k5", "13x5k5-exact", "22x3k4-exact", "9x8k5-exact"])
def test_endgames_agree_with_plain_minimax(key):
    rng, results = Random(1), set()
    for _ in range(15):
        state = endgame(key, 8, rng)
        truth, verdict = true_verdict(state), solve(state, Budget())
        assert verdict.result == truth.result
        assert solver_for(state, Budget()).value() == (truth.result, truth.plies)
        results.add(truth.result)
    minimax.cache_clear()
    assert {"win", "draw"} <= results
