import copy
import dataclasses
import pickle

import pytest
from support.games import after, minimax, random_game, worth

import noughts
from noughts.engine import Budget, solve
from noughts.rules import other_side, state_of

KEYS = ["3x3", "misere", "vanishing", "4x4k3-exact", "5x4", "4x4k3-misere", "7x6k4", "6x6k5"]
KEYS += ["9x9-exact", "gomoku", "renju", "qubic", "ultimate"]


@pytest.mark.parametrize("key", KEYS)
def test_a_line_is_legal_and_ends_in_the_proven_win(key):
    lengths = []
    for seed in range(4):
        positions = random_game(key, seed)[0][:-1]
        for state in map(state_of, positions[-6:] + positions[:: 1 + len(positions) // 6]):
            verdict = solve(state, Budget(nodes=3000), with_line=True)
            if verdict.result in ("draw", "unknown"):
                assert verdict.line == ()
                continue
            winner = state.turn if verdict.result == "win" else other_side(state.turn)
            assert state.play(*verdict.line).outcome.winner == winner
            assert verdict.line[0] == verdict.best[0]
            assert verdict.plies in (None, len(verdict.line))
            lengths.append(len(verdict.line))
    assert max(lengths) >= 3


@pytest.mark.parametrize(("key", "moves"), [("3x3", "1 2"), ("misere", "1"), ("4x3", "1 6 12")])
def test_on_a_small_board_every_move_of_the_line_is_a_best_one(key, moves):
    state = after(key, moves)
    line = solve(state, Budget(), with_line=True).line
    assert line
    for move in line:
        assert worth(state, state.game.parse_move(move)) == minimax(state)
        state = state.play(move)


@pytest.mark.parametrize(
    ("key", "moves"),
    [
        ("gomoku", "h8 h9 i9 a1 i8 a15"),
        ("gomoku", "h8 a1 i9 a15 h9"),
        ("gomoku", "h8 h9 i9 a1 i8 a15 j8"),
    ],
)
def test_a_proof_that_takes_the_whole_budget_still_has_its_line(key, moves):
    state, ample = after(key, moves), Budget(nodes=10**6)
    verdict = solve(state, ample)
    # The table is sized by the budget, so the proof may take a few more nodes this time.
    tight = solve(state, Budget(nodes=ample.nodes * 1.02), with_line=True)
    assert tight.result == verdict.result
    assert state.play(*tight.line).outcome.winner == "X"


def test_a_loser_who_faces_two_threats_blocks_one():
    verdict = noughts.solve(noughts.start("3x3").play(1, 2, 5, 9, 7))
    assert verdict.line in [("3", "4"), ("4", "3")]


def test_the_line_leaves_a_verdict_with_its_three_fields():
    verdict, plain = noughts.Verdict("win", 1, ("9",), ("9",)), noughts.Verdict("win", 1, ("9",))
    assert verdict == plain
    assert hash(verdict) == hash(plain)
    assert repr(verdict) == "Verdict(result='win', plies=1, best=('9',))"
    assert dataclasses.astuple(verdict) == ("win", 1, ("9",))
    assert plain.line == ()
    assert copy.copy(verdict).line == ("9",)
    assert pickle.loads(pickle.dumps(verdict)).line == ("9",)
    with pytest.raises(dataclasses.FrozenInstanceError):
        verdict.line = ()


def test_a_verdict_that_the_release_pickled_has_no_line():
    stored = b"\x80\x02cnoughts.engine.solver\nVerdict\n)\x81](Vwin\nK\x01V9\n\x85eb."
    assert pickle.loads(stored) == noughts.Verdict("win", 1, ("9",))
    assert pickle.loads(stored).line == ()
