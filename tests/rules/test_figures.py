"""The rules, against numbers and a program that are not ours."""

from collections import Counter
from functools import cache

import pytest
from support.games import after, random_game, reachable

from noughts.rules import game_for


@cache
def sequences(state, length):
    if length == 1:
        return len(state.legal_moves)
    return sum(sequences(state.after(cell), length - 1) for cell in state.legal_moves)


def test_the_well_known_counts_of_3x3():
    @cache
    def winners(state):
        if state.outcome:
            return Counter([state.outcome.winner])
        return sum((winners(state.after(cell)) for cell in state.legal_moves), Counter())

    counts = [sequences(after("3x3"), length) for length in range(1, 10)]
    assert counts == [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]
    assert 1 + sum(counts) == 549_946
    assert len(reachable("3x3")) == 5_478
    assert winners(after("3x3")) == {"X": 131_184, "O": 77_904, None: 46_080}


def test_ultimate_has_the_move_counts_of_openspiel():
    counts = [sequences(after("ultimate"), length) for length in range(1, 7)]
    sequences.cache_clear()
    assert counts == [81, 720, 6_336, 55_080, 473_256, 4_020_960]


def test_qubic_has_76_lines():
    assert len(game_for("qubic").lines) == 76


@pytest.mark.parametrize(
    ("key", "theirs", "games"),
    [
        ("3x3", "tic_tac_toe", 200),
        ("misere", "misere(game=tic_tac_toe())", 200),
        ("4x4", "mnk(m=4,n=4,k=4)", 200),
        ("4x4k3-misere", "misere(game=mnk(m=4,n=4,k=3))", 100),
        ("7x6k4", "mnk(m=7,n=6,k=4)", 100),
        ("gomoku", "gomoku(size=15,dims=2,connect=5)", 30),
        ("qubic", "gomoku(size=4,dims=3,connect=4)", 100),
        ("ultimate", "ultimate_tic_tac_toe", 200),
    ],
)
def test_openspiel_agrees_move_for_move(key, theirs, games):
    peer = pytest.importorskip("pyspiel").load_game(theirs)
    number = {name: cell for cell, name in enumerate(game_for(key).cell_names)}
    for seed in range(games):
        positions, moves = random_game(key, seed)
        state = peer.new_initial_state()
        for position, move in zip(positions, moves, strict=False):
            legal, action = [number[name] for name in position.legal_moves], number[move]
            if key == "ultimate":
                legal, action = _enter_board(state, legal, action)
            assert state.legal_actions() == legal, seed
            state.apply_action(action)
        assert state.is_terminal(), seed
        assert state.returns()[0] == {"X": 1, "O": -1, None: 0}[positions[-1].outcome.winner]


def _enter_board(state, legal, cell):
    """OpenSpiel makes a free choice of board an action of its own."""
    if state.action_to_string(state.legal_actions()[0]).startswith("Choose"):
        assert state.legal_actions() == sorted({c // 9 for c in legal})
        state.apply_action(cell // 9)
    else:
        assert len({c // 9 for c in legal}) == 1
    return [c % 9 for c in legal if c // 9 == cell // 9], cell % 9
