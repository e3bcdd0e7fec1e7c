from contextlib import suppress
from random import Random

import pytest
from support.games import after, random_game, sign, true_verdict, worth
from support.proof_checker import check_proof
from support.renju import crowded, renju

from noughts.engine import Budget, OutOfBudgetError, engine_for, solve, solver_for
from noughts.players import LEVELS
from noughts.rules import other_side, state_of

HARD_CUBE = after("qubic", "1a1 2b2 1d1 1d4")


def prove(state, nodes, **limits):
    """The winner, if proof-number search alone finds one, and its proof."""
    proof = engine_for(state.game).proof_number_proof(state, Budget(nodes=nodes, **limits))
    with suppress(OutOfBudgetError):
        return proof.find_winner(), proof
    return None, proof


def before_the_end(key, seed):
    """A position from a game between weak players, some moves before it ended."""
    rng, states = Random(seed), [after(key)]
    while not states[-1].outcome:
        states.append(states[-1].after(LEVELS[1].choose(states[-1], rng, Budget())))
    return states[max(0, len(states) - rng.randint(8, 15))]


def long_proofs(states, nodes):
    """Those of the positions that are proven, but not by fours alone."""
    for state in states:
        winner, proof = prove(state, nodes) if not state.outcome else (None, None)
        if winner and len(proof.continuation([])) == 1 and len(proof.main_line()) > 3:
            yield state, winner, proof


@pytest.mark.parametrize(
    "key", ["qubic", "7x6k4", "6x6k4-exact", "9x9", "9x9-exact", "gomoku", "renju"]
)
def test_a_proof_holds_against_every_defence(key):
    proofs = long_proofs((before_the_end(key, seed) for seed in range(60)), nodes=3000)
    for _ in range(2):
        state, winner, proof = next(proofs)
        assert check_proof(state, winner, proof.continuation) > 1


def test_a_proof_holds_among_many_forbidden_cells():
    states = (crowded(seed, "XO"[seed % 2], 7, 0.25, 0.15) for seed in range(200))
    proofs = long_proofs(states, nodes=1000)
    for _ in range(3):
        state, winner, proof = next(proofs)
        assert check_proof(state, winner, proof.continuation) > 1


def test_a_double_four_wins_at_gomoku_and_is_no_part_of_a_proof_at_renju():
    state = renju("e8 f8 g8 h9 h10 h11", "d8 h12 a1 a15 o1 o15")
    gomoku = after("gomoku").game.open_state(state.x, state.o, "X")
    double_four = state.game.parse_move("h8")
    assert prove(gomoku, 100)[1].continuation([])[0] == double_four
    winner, proof = prove(state, 100_000)
    assert winner == "X"
    assert proof.main_line()[0] != double_four


@pytest.mark.parametrize(
    ("key", "moves"),
    [
        ("6x5k4", ""),
        ("qubic", "1a1 1b2 1d1 2a2"),
        ("11x11k6", "f8 a2 g8 k2 f5 a10 e7 k10 d8 b1 e4 j1 d4 b11 f4 j11"),
    ],
)
def test_a_large_proof_holds(key, moves):
    winner, proof = prove(after(key, moves), 10**6)
    assert winner == "X"
    assert check_proof(after(key, moves), winner, proof.continuation) > 100


def test_the_checker_refuses_a_false_proof():
    state = after("3x3", "5")

    def first_free_cell(path):
        return state.states_along(path)[-1].legal_moves[:1]

    with pytest.raises(AssertionError):
        check_proof(state, "X", first_free_cell)


@pytest.mark.parametrize("key", ["5x4", "5x5k4", "6x5k4", "5x5k3-exact", "6x5k4-exact", "6x5k5"])
def test_a_winner_is_the_exact_solvers(key):
    results = []
    for seed in range(15):
        for position in random_game(key, seed)[0][6:-1:3]:
            state = state_of(position)
            winner, proof = prove(state, 2000)
            if winner:
                results.append("win" if winner == state.turn else "loss")
                first_move = proof.continuation([])[0]
                assert solver_for(state, Budget()).result_of(first_move) == results[-1], position
    assert set(results) == {"win", "loss"}


@pytest.mark.parametrize("key", ["4x3", "4x4", "4x4k3-exact", "5x3k3-exact"])
def test_with_few_free_cells_it_finds_the_very_wins_that_minimax_does(key):
    for seed in range(15):
        for position in random_game(key, seed)[0][:-1]:
            if len((state := state_of(position)).legal_moves) > 8:
                continue
            winner, proof = prove(state, 10_000)
            result = true_verdict(state).result
            assert winner == {"win": state.turn, "loss": other_side(state.turn)}.get(result)
            if result == "win":
                assert sign(worth(state, proof.continuation([])[0])) == 1


def test_a_table_that_is_too_small_for_a_proof_still_gives_its_line():
    winner, proof = prove(HARD_CUBE, 10**7, table_bytes=0)
    assert winner == "X"
    assert HARD_CUBE.states_along(proof.main_line())[-1].outcome.winner == "X"


def test_a_search_with_a_limit_on_nodes_repeats():
    budgets = [Budget(nodes=10**7) for _ in "ab"]
    first, second = (solve(HARD_CUBE, budget, with_line=True) for budget in budgets)
    assert first.result == "win"
    assert first.line == second.line
    assert budgets[0].nodes == budgets[1].nodes


def test_the_empty_cube_is_a_win():
    verdict = solve(after("qubic"), Budget(nodes=30_000_000), with_line=True)
    assert verdict.result == "win"
    assert after("qubic").play(*verdict.line).outcome.winner == "X"
