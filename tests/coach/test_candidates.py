"""The best few moves of a position, as `noughts.analyse` and the analysis board give them."""

import math
from random import Random

import pytest
from support.games import EVERY_KIND, after, random_game, reachable, sign, worth
from support.messages import refused

import noughts
from noughts.coach.candidates import rank_moves
from noughts.engine import Budget, solve
from noughts.rules import Position, state_of

RESULTS = {1: "win", 0: "draw", -1: "loss"}
CHANCES = {"win": 1, "draw": 0.5, "loss": 0}


def final_ranking(state, nodes, top=3, earlier=None):
    *_, ranking = rank_moves(state, Budget(nodes=nodes), top, earlier)
    return ranking


@pytest.mark.parametrize("key", ["3x3", "misere"])
def test_a_small_game_agrees_with_minimax_with_no_time_at_all(key):
    unfinished = sorted((s for s in reachable(key) if not s.outcome), key=lambda s: (s.x, s.o))
    for state in Random(1).sample(unfinished, 150):
        candidates = noughts.analyse(Position(state), top=9, seconds=0)
        worths = [worth(state, state.game.parse_move(each.move)) for each in candidates]
        assert worths == sorted((worth(state, cell) for cell in state.legal_moves), reverse=True)
        for candidate, score in zip(candidates, worths, strict=True):
            assert candidate.result == RESULTS[sign(score)]
            assert candidate.chance == CHANCES[candidate.result]
            winner = state.play(*candidate.line).outcome.winner
            assert candidate.result == {state.turn: "win", None: "draw"}.get(winner, "loss")
            if score:
                assert len(candidate.line) == 100 - abs(score)


def test_vanishing_is_won_from_a_side_and_a_drawn_line_comes_to_an_end():
    candidates = noughts.analyse(noughts.start("vanishing"), top=5, seconds=0)
    assert {each.move for each in candidates[:4]} == set("2468")
    assert [len(each.line) for each in candidates[:4]] == [13] * 4
    assert candidates[4].result == "draw"


@pytest.mark.parametrize("key", EVERY_KIND)
def test_every_game_gives_as_many_legal_lines_as_are_asked_for_best_first(key):
    positions, _ = random_game(key, seed=3)
    for position in (positions[0], positions[len(positions) // 2], positions[-2]):
        candidates = noughts.analyse(position, top=4, seconds=0)
        assert len({each.move for each in candidates}) == min(4, len(position.legal_moves))
        chances = [each.chance for each in candidates]
        assert chances == sorted(chances, reverse=True)
        for each in candidates:
            assert each.line[0] == each.move
            position.play(*each.line)
            if each.result == "unknown":
                assert 0 < each.chance < 1
            else:
                assert each.chance == CHANCES[each.result]


@pytest.mark.parametrize("key", ["gomoku", "renju", "qubic", "ultimate", "5x5k4"])
def test_what_is_called_proven_the_solver_confirms(key):
    proven = 0
    for seed in range(3):
        for position in random_game(key, seed)[0][-5:-1]:
            state = state_of(position)
            for move in final_ranking(state, 10_000).moves:
                if move.result:
                    proven += 1
                    reply = solve(state.after(move.cell), Budget(nodes=2_000_000))
                    assert CHANCES[reply.result] == 1 - move.chance
    assert proven > 10


def test_a_forced_block_comes_first_and_the_other_moves_are_shown_to_lose():
    position = noughts.start("gomoku").play(*["h8", "g8", "i8", "a1", "j8", "a3", "k8"])
    block, *others = noughts.analyse(position, seconds=0)
    assert block.move == "l8"
    assert [(each.result, each.line[1:]) for each in others] == [("loss", ("l8",))] * 2


def test_an_empty_gomoku_board_is_opened_in_the_centre():
    assert noughts.analyse(noughts.start("gomoku"), seconds=0)[0].move == "h8"


def test_a_long_win_is_proven_with_a_line_to_the_end_and_then_the_search_stops():
    state, budget = after("gomoku", "h8 a1 i9 a3 g9 a5"), Budget(nodes=50_000_000)
    *_, ranking = rank_moves(state, budget, 1)
    assert ranking.settled
    assert not budget.spent
    assert state.states_along(ranking.moves[0].line)[-1].outcome.winner == "X"


def test_a_budget_of_nodes_repeats_and_a_later_search_loses_no_depth():
    state = after("gomoku", "h8 h9 h10 i10 g8 i8")
    ranking = final_ranking(state, 20_000)
    assert final_ranking(state, 20_000) == ranking
    assert final_ranking(state, 0).depth < ranking.depth
    assert final_ranking(state, 0, earlier=ranking) == ranking


def test_bad_arguments_are_refused_with_their_cause():
    start = noughts.start("gomoku")
    for top in (0, -1, 1.5, "3", None, True):
        with refused("bad-top"):
            noughts.analyse(start, top=top)
    for seconds in (-1, math.nan):
        with refused("seconds-negative"):
            noughts.analyse(start, seconds=seconds)
    with refused("endless-analysis"):
        noughts.analyse(start, seconds=math.inf)
    with pytest.raises(noughts.MoveError, match="the game is over"):
        noughts.analyse(noughts.start().play(1, 4, 2, 5, 3))
    with pytest.raises(TypeError, match="expected a position"):
        noughts.analyse("gomoku")
