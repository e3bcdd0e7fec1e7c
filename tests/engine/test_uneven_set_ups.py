"""Positions that no game leads to: any numbers of marks, and either side to move."""

from contextlib import suppress
from random import Random

import pytest
from support.games import sign, true_verdict, worth

from noughts.engine import Budget, best_move, proofs_for, scores, search_for, solve
from noughts.rules import SIDES, SetupError, game_for, set_up

SMALL = ["3x3", "misere", "4x4", "4x4k3-exact", "4x4-misere", "4x4k3-exact-misere", "5x5-misere"]
LARGE = ["7x6k4", "6x6k3-exact", "8x8-exact", "9x8k6", "9x9", "qubic", "ultimate"]


def uneven_positions(key, count, most_open_cells=7):
    """Boards filled at random, with a bias to one side, until few cells are open."""
    game = game_for(key)
    for seed in range(count):
        rng, marks = Random(seed), {"X": 0, "O": 0}
        weights, open_cells = rng.choice([(1, 3), (3, 1)]), rng.randint(3, most_open_cells)
        for cell in rng.sample(range(game.size), game.size):
            playable = game.open_state(marks["X"], marks["O"], "X").legal_moves
            if len(playable) <= open_cells:
                break
            (favourite,) = rng.choices(SIDES, weights)
            for side in sorted(SIDES, key=lambda side: side != favourite):
                if cell in playable and not game.ends_game(marks[side] | 1 << cell, side):
                    marks[side] |= 1 << cell
                    break
        for turn in SIDES:
            with suppress(SetupError):
                state = set_up(game, marks["X"], marks["O"], turn)
                if not state.outcome and len(state.legal_moves) <= most_open_cells + 3:
                    yield state


@pytest.mark.parametrize("key", SMALL)
def test_a_small_board_is_solved_as_plain_minimax_solves_it(key):
    states = list(uneven_positions(key, 60))
    assert len(states) >= 60
    for state in states:
        assert solve(state, Budget()) == true_verdict(state)


@pytest.mark.parametrize("key", LARGE)
def test_what_is_proven_on_a_large_board_agrees_with_plain_minimax(key):
    proven = 0
    for state in uneven_positions(key, 60):
        verdict, truth = solve(state, Budget(nodes=20_000)), true_verdict(state)
        if verdict.result != "unknown":
            proven += 1
            assert verdict.result == truth.result
            assert verdict.plies in (None, truth.plies)
            assert verdict.plies is None or verdict.best[0] in truth.best
    assert proven >= 10


@pytest.mark.parametrize("key", SMALL + LARGE)
def test_short_proofs_of_each_move_agree_with_plain_minimax(key):
    for state in uneven_positions(key, 20):
        proofs = proofs_for(state, Budget(nodes=20_000))
        for cell in state.legal_moves:
            score = worth(state, cell)
            assert proofs.wins(cell, 5) == (score >= 100 - 5)
            assert proofs.loses(cell, 6) == (score <= 6 - 100)


@pytest.mark.parametrize("key", SMALL + LARGE)
def test_the_search_finds_a_win_within_three_plies(key):
    verdicts = {state: true_verdict(state) for state in uneven_positions(key, 60)}
    wins = {state: truth.plies for state, truth in verdicts.items() if truth.result == "win"}
    short_wins = {state: plies for state, plies in wins.items() if plies <= 3}
    assert short_wins
    for state, plies in short_wins.items():
        search = search_for(state, Budget(nodes=20_000))
        cell, score = best_move(search, search.moves(), 4)
        assert score == scores.WIN - plies
        assert sign(worth(state, cell)) == 1
