import threading

import pytest
from support.games import after, random_game, reachable, true_verdict

import noughts
from noughts.engine import Budget, solve
from noughts.rules import state_of


@pytest.mark.parametrize("key", ["3x3", "misere"])
def test_every_position_agrees_with_plain_minimax(key):
    for state in reachable(key):
        assert solve(state, Budget()) == true_verdict(state)


@pytest.mark.parametrize(
    "key",
    [
        "4x3",
        "3x5",
        "4x4",
        "4x4k3",
        "4x4-misere",
        "4x3-misere",
        "4x4k3-exact",
        "4x4k3-exact-misere",
        "5x4",
        "5x5",
        "5x5k5",
        "5x5-exact",
        "5x5-misere",
        "8x3k4",
    ],
)
def test_random_endgames_agree_with_plain_minimax(key):
    compared = 0
    for seed in range(25):
        for position in random_game(key, seed)[0]:
            if 0 < len(position.legal_moves) <= 9:
                assert noughts.solve(position) == true_verdict(state_of(position)), seed
                compared += 1
    assert compared >= 25


@pytest.mark.parametrize(
    ("key", "result", "plies", "best"),
    [
        ("3x3", "draw", None, 9),
        ("4x4", "draw", None, 16),
        ("5x4", "draw", None, 20),
        ("4x4-misere", "draw", None, 16),
        ("misere", "draw", None, 1),
        ("4x3", "win", 7, None),
        ("4x4k3", "win", 5, None),
        ("4x4k3-misere", "loss", 15, None),
        ("5x5k4", "draw", None, None),
    ],
)
def test_empty_boards_have_their_published_values(key, result, plies, best):
    verdict = noughts.solve(noughts.start(key), seconds=150)
    assert (verdict.result, verdict.plies) == (result, plies)
    assert best in (None, len(verdict.best))


def test_the_fastest_win_is_the_only_best_move():
    assert solve(after("3x3", "1 2 5 4"), Budget()) == noughts.Verdict("win", 1, ("9",))


def test_out_of_time_it_claims_nothing():
    assert noughts.solve(noughts.start("5x5-misere"), 0) == noughts.Verdict("unknown", None, ())


def test_another_thread_can_stop_it():
    budget = Budget()
    threading.Timer(0.05, budget.cancel).start()
    assert solve(after("5x5-misere"), budget).result == "unknown"


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_senseless_time_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds must be 0 or more"):
        noughts.solve(noughts.start(), seconds)
