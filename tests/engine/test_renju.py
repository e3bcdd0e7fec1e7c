from collections import Counter
from functools import cache
from itertools import chain
from random import Random

import pytest
from support.games import minimax, true_verdict
from support.renju import RENJU, crowded, renju, wins_within

from noughts.engine import Budget, best_move, proofs_for, scores, search_for, solve, solver_for
from noughts.players import LEVELS, tactics
from noughts.rules import Outcome, SetupError, cells_in, mask_of, set_up

# O's four at i7 can be blocked only at h8, where X would make a double three.
TRAP = renju("f8 g8 h9 h10 m3", "j6 k5 l4", turn="O")


def with_few_free_cells(seed, free_cells):
    """A full board that holds no five, with some cells cleared where the marks are thickest."""
    rng = Random(seed)
    state = crowded(seed, side=8, x_share=0.32, o_share=0.2)
    x, o = state.x, state.o
    empty = cells_in(RENJU.board_mask & ~(x | o))
    needs = Counter(
        cell
        for side in "XO"
        for missing in RENJU.missing_cells(state, side).values()
        if 2 <= missing.bit_count() <= 3
        for cell in cells_in(missing)
    )
    forbidden = RENJU.forbidden_mask(state, "X")
    empty.sort(key=lambda cell: rng.random() * 4 - needs[cell] - 4 * (forbidden >> cell & 1))
    free = mask_of(empty[:free_cells])

    def longest(marks, other, cell):
        masks = (RENJU.line_masks[index] for index in RENJU.lines_through[cell])
        return max([(marks & mask).bit_count() for mask in masks if not mask & other], default=0)

    for cell in empty[free_cells:]:
        if longest(o, x, cell) < max(3, longest(x, o, cell)):
            o |= 1 << cell
        else:
            x |= 1 << cell
    assert RENJU.board_mask ^ x ^ o == free
    return set_up(RENJU, x, o, rng.choice("XO"))


def endgames(seeds, free_cells):
    for seed in seeds:
        try:
            state = with_few_free_cells(seed, free_cells)
        except SetupError:
            continue
        needs = [RENJU.missing_cells(state, side).values() for side in "XO"]
        if not state.outcome and all(missing.bit_count() > 1 for missing in chain(*needs)):
            yield state


@cache
def plain_minimax_wins(state, side, plies):
    if state.outcome or not plies:
        return state.outcome == Outcome(side)
    results = (plain_minimax_wins(state.after(cell), side, plies - 1) for cell in state.legal_moves)
    return any(results) if state.turn == side else all(results)


def test_the_engine_allows_the_moves_that_the_rules_do():
    forbidden = 0
    for seed in range(100):
        state = crowded(seed, x_share=0.3)
        search = search_for(state, Budget(nodes=10**6))
        # A search plays and takes back many moves, and must leave the board as it was.
        best_move(search, search.moves(), max_depth=3)
        assert sorted(search.moves_by_attack()) == state.legal_moves, seed
        assert set(search.moves()) <= set(state.legal_moves), seed
        forbidden += RENJU.forbidden_mask(state, "X").bit_count()
    assert forbidden > 300


def test_proofs_and_the_solver_agree_with_minimax():
    results = Counter()
    for state in endgames(range(100), free_cells=7):
        proofs, mover = proofs_for(state, Budget(nodes=10**6)), state.turn
        for cell in state.legal_moves:
            after = state.after(cell)
            for plies in (1, 3, 5):
                assert proofs.wins(cell, plies) == plain_minimax_wins(after, mover, plies - 1)
                assert proofs.loses(cell, plies + 1) == plain_minimax_wins(after, after.turn, plies)
            assert not proofs.wins(cell, 9) or after.outcome or minimax(after) < 0
            assert not proofs.loses(cell, 10) or minimax(after) > 0
        verdict = true_verdict(state)
        assert solver_for(state, Budget(nodes=10**6)).value() == (verdict.result, verdict.plies)
        results[verdict.result] += 1
    assert min(results["win"], results["draw"], results["loss"]) > 0


def test_short_proofs_on_an_open_board_agree_with_minimax():
    results = Counter()
    for seed in range(40):
        state = crowded(seed, "XO"[seed % 2], side=8, x_share=0.24, o_share=0.2)
        has_four = tactics.winning_cells(state) or tactics.blocking_cells(state)
        if has_four or not RENJU.forbidden_mask(state, "X"):
            continue
        proofs = proofs_for(state, Budget(nodes=10**6))
        for cell in search_for(state, Budget(nodes=0)).moves()[:3]:
            after = state.after(cell)
            assert proofs.wins(cell, 5) == wins_within(after, state.turn, 4), seed
            assert proofs.loses(cell, 4) == wins_within(after, after.turn, 3), seed
            results[proofs.wins(cell, 5)] += 1
    assert min(results[True], results[False]) > 3


def test_o_defends_by_making_a_straight_four_forbidden():
    # X threatens h8. Its three in the row is false while f8 would be a double four, which f9 ends.
    state = renju("e8 g8 f5 f6 f7 h9 h10 i7 j6 k5", "f4 e6 i10 m3", turn="O")
    threat, defence = RENJU.parse_move("h8"), RENJU.parse_move("f9")
    assert threat in state.play("a1").legal_moves
    assert threat not in state.after(defence).legal_moves
    assert defence in search_for(state, Budget(nodes=0)).moves()
    assert not proofs_for(state, Budget(nodes=10**5)).loses(defence, 4)


def test_o_wins_by_a_four_whose_block_is_forbidden():
    verdict = solve(TRAP, Budget(nodes=10**5))
    assert (verdict.result, verdict.plies, verdict.best) == ("win", 3, ("i7",))
    search = search_for(TRAP, Budget(nodes=10**5))
    assert best_move(search, search.moves()) == (RENJU.parse_move("i7"), scores.WIN - 3)
    trapped = solve(TRAP.play("i7"), Budget(nodes=10**5))
    assert (trapped.result, trapped.plies) == ("loss", 2)


def test_x_does_not_count_on_a_double_four():
    state = renju("e8 f8 g8 h9 h10 h11", "d8 h12 a1 a3 o1 o3")
    proofs = proofs_for(state, Budget(nodes=10**6))
    assert not any(proofs.wins(cell, 3) for cell in state.legal_moves)


def test_o_counts_on_an_overline():
    verdict = solve(renju("a1 a3 o1 o3 o5", "e8 f8 g8 i8 j8", turn="O"), Budget(nodes=10**4))
    assert (verdict.result, verdict.plies, verdict.best) == ("win", 1, ("h8",))


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.key)
def test_every_level_plays_legal_moves(level):
    for seed, state in enumerate([TRAP.play("i7"), *(crowded(n, x_share=0.22) for n in range(8))]):
        assert level.choose(state, Random(seed), Budget(nodes=3000)) in state.legal_moves
