"""Ultimate's tree search, as level 4 and the coach call it."""

from functools import cache
from random import Random

import pytest
from support.games import after, random_game, sign, worth

from noughts.engine import (
    COMPILED,
    AnalysisOptions,
    Budget,
    analyse,
    best_candidate,
    best_move,
    scores,
    search_for,
)
from noughts.rules import state_of

pytestmark = pytest.mark.skipif(not COMPILED, reason="needs the compiled engine")

OPENING = "55 51 15 53 35"


def last_analysis(state, budget, **options):
    *_, last = analyse(state, budget, AnalysisOptions(**options))
    return last


def proven_result(score):
    """1 for a win, -1 for a loss, and 0 for anything else."""
    return sign(score) if abs(score) > scores.DECIDED else 0


def open_cells(state):
    return len(state.game.open_state(state.x, state.o, state.turn).legal_moves)


@cache
def endgames(most_open_cells):
    """From each of some random games, the first position with so few cells left to play."""
    found = []
    for seed in range(80):
        states = map(state_of, random_game("ultimate", seed)[0][:-1])
        found += [state for state in states if open_cells(state) <= most_open_cells][:1]
    return found


def test_every_move_of_an_endgame_gets_its_true_result():
    results = set()
    for state in endgames(9):
        analysis = last_analysis(state, Budget(nodes=20_000), top=81)
        found = {each.cell: proven_result(each.score) for each in analysis.candidates}
        assert found == {cell: sign(worth(state, cell)) for cell in state.legal_moves}
        results.update(found.values())
    assert results == {-1, 0, 1}


def test_the_line_of_a_proven_result_ends_the_game_when_its_score_says():
    decided = 0
    for state in endgames(14):
        for line, score in last_analysis(state, Budget(nodes=20_000), top=3).candidates:
            if abs(score) > scores.DECIDED:
                decided += 1
                winner = state.states_along(line)[-1].outcome.winner
                assert (winner == state.turn) == (score > 0)
                assert len(line) == scores.WIN - abs(score)
    assert decided > 50


def test_a_win_at_once_is_preferred_to_any_other():
    for seed in range(40):
        *_, before, end = map(state_of, random_game("ultimate", seed)[0])
        if end.outcome.winner:
            assert best_candidate(before, Budget(nodes=1000)).score == scores.WIN - 1


def test_the_best_few_moves_come_in_order_with_legal_lines():
    state = after("ultimate", OPENING)
    candidates = last_analysis(state, Budget(nodes=20_000), top=3).candidates
    assert len({each.cell for each in candidates}) == 3
    assert list(candidates) == sorted(candidates, key=lambda each: -each.score)
    for line, _ in candidates:
        assert len(line) > 3
        assert state.play(*(state.game.cell_names[cell] for cell in line)).outcome is None


def test_only_the_moves_that_are_asked_for_are_offered():
    state = after("ultimate", OPENING)
    moves = state.legal_moves[:2]
    analysis = last_analysis(state, Budget(nodes=1000), top=5, moves=moves)
    assert sorted(each.cell for each in analysis.candidates) == sorted(moves)


def test_enough_noise_chooses_any_move():
    state = after("ultimate", "55")
    for favoured in state.legal_moves:
        noise = {cell: 400 if cell == favoured else 0 for cell in state.legal_moves}
        assert last_analysis(state, Budget(nodes=1000), noise=noise.get).best.cell == favoured


@pytest.mark.parametrize("limit", [{"nodes": 0}, {"seconds": 0}])
def test_with_no_budget_there_is_still_a_legal_move(limit):
    state = after("ultimate", "11 12 23")
    assert best_candidate(state, Budget(**limit)).cell in state.legal_moves


def test_a_limit_on_nodes_gives_the_same_answer_whatever_was_searched_before():
    state = after("ultimate", OPENING)
    first = last_analysis(state, Budget(nodes=3000), top=2)
    best_candidate(state, Budget(0.02))
    assert last_analysis(state, Budget(nodes=3000), top=2) == first


def analysis_from_kept_tree(state):
    """The budget has no nodes to limit it, and is spent before it starts."""
    return last_analysis(state, Budget(seconds=0))


def test_the_next_move_starts_from_the_tree_of_the_last():
    state = after("ultimate", OPENING)
    line = best_candidate(state, Budget(nodes=20_000)).line
    assert analysis_from_kept_tree(state.states_along(line[:2])[-1]).best.line == line[2:]


def test_another_game_starts_from_an_empty_tree():
    best_candidate(after("ultimate", OPENING), Budget(nodes=2000))
    assert analysis_from_kept_tree(after("ultimate", "55 53 35 51 15")).depth > 0  # The same marks.
    assert analysis_from_kept_tree(after("ultimate", "55 53 35 51 19")).depth == 0


def test_a_tree_that_is_too_small_is_pruned_and_still_proves_results():
    pruned = 0
    for state in endgames(26):
        ample, cramped = Budget(nodes=10_000), Budget(nodes=10_000, table_bytes=0)
        expected, found = best_candidate(state, ample), best_candidate(state, cramped)
        if not ample.spent and not cramped.spent:
            assert proven_result(found.score) == proven_result(expected.score)
            if cramped.nodes != ample.nodes:
                pruned += 1
    assert pruned > 3


def test_the_empty_board_prefers_its_centre():
    state = after("ultimate")
    assert state.game.cell_names[best_candidate(state, Budget(nodes=20_000)).cell] == "55"


def test_it_beats_the_search_of_the_lower_levels_at_equal_nodes():
    wins = losses = 0
    for seed, side in enumerate("XO" * 10):
        rng, state = Random(seed), after("ultimate")
        while state.outcome is None:
            if state.mark_count < 2:
                cell = rng.choice(state.legal_moves)
            elif state.turn == side:
                cell = best_candidate(state, Budget(nodes=500)).cell
            else:
                search = search_for(state, Budget(nodes=500))
                cell = best_move(search, search.moves())[0]
            state = state.after(cell)
        if state.outcome.winner == side:
            wins += 1
        elif state.outcome.winner:
            losses += 1
    assert wins > 2 * losses
