from functools import cache

import pytest
from support import renju
from support.games import minimax, sign, worth
from support.messages import ids_in
from support.programs import run

from noughts.coach.lessons import LESSONS
from noughts.coach.puzzles import PuzzleAttempt
from noughts.coach.puzzles.generator import GRADES, generate
from noughts.coach.registry import coach_for
from noughts.players import tactics
from noughts.rules import FEATURED, game_for, other_side
from noughts.rules.variants.ultimate import Ultimate


@cache
def wins_within(state, side, plies):
    """By the rules alone. On large boards it skips moves that make no line worth having."""
    if state.outcome or plies <= 0:
        return bool(state.outcome) and state.outcome.winner == side
    if state.game == renju.RENJU:
        return renju.wins_within(state, side, plies)
    moves, mover = state.legal_moves, state.turn == side
    if not isinstance(state.game, Ultimate) and state.game.size > 16:
        if tactics.winning_cells(state):
            return mover
        if plies <= 2 and mover:
            return False
        if blocks := tactics.blocking_cells(state):
            moves = blocks
        elif plies <= 3:
            return mover and bool(tactics.forks(state, side))
        elif mover:
            near = [
                need
                for need in state.game.missing_cells(state, side).values()
                if need.bit_count() <= 3
            ]
            moves = [cell for cell in moves if any(need >> cell & 1 for need in near)]
    ends = (wins_within(state.after(cell), side, plies - 1) for cell in moves)
    return any(ends) if mover else all(ends)


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("key", FEATURED)
def test_seeded_puzzles_have_exactly_their_answers_and_can_be_solved(key, grade):
    game = game_for(key)
    slow_to_check = key == "renju" or (game.size > 16 and grade == 3)
    for seed in range(1 if slow_to_check else 4):
        puzzle = generate(game, grade, seed)
        state, side = puzzle.state, puzzle.state.turn
        assert generate(game, grade, seed) == puzzle
        if (key, grade, seed) == ("4x4", 3, 1):  # The grade is rare there, so a near one stands in.
            assert puzzle.grade == 2
        else:
            assert puzzle.grade == grade
        if puzzle.kind == "win":
            plies = coach_for(game).plies_to_win(puzzle.grade)
            right = [
                cell
                for cell in state.legal_moves
                if wins_within(state.after(cell), side, plies - 1)
            ]
            assert not wins_within(state, side, plies - 2)
        else:
            plies = coach_for(game).plies_to_lose(puzzle.grade)
            right = [
                c
                for c in state.legal_moves
                if not wins_within(state.after(c), other_side(side), plies - 1)
            ]
            assert len(right) == 1
            sooner = coach_for(game).plies_to_lose(puzzle.grade - 1) - 1
            afters = map(state.after, state.legal_moves)
            assert sum(not wins_within(a, other_side(side), sooner) for a in afters) > 1
        assert list(puzzle.answers) == right

        for first in puzzle.answers:
            attempt = PuzzleAttempt(puzzle)
            attempt.play(game.cell_names[first])
            for _ in range(puzzle.grade - 1):
                if not attempt.solved:
                    attempt.play(game.cell_names[attempt.answers[-1]])
            assert attempt.solved
            assert attempt.faultless
            assert puzzle.kind != "win" or attempt.state.outcome.winner == side
    wins_within.cache_clear()


@pytest.mark.parametrize("key", ["26x26k6-exact", "gomoku", "qubic", "ultimate"])
def test_with_no_time_a_large_board_gets_a_win_in_one_and_no_search(key, monkeypatch):
    monkeypatch.delattr("noughts.coach.puzzles.generator.MoveProver")
    puzzle = generate(game_for(key), 3, seed=1, seconds=0)
    state = puzzle.state
    wins = [cell for cell in state.legal_moves if wins_within(state.after(cell), state.turn, 0)]
    assert (puzzle.kind, puzzle.grade) == ("win", 1)
    assert list(puzzle.answers) == wins


def test_a_wrong_move_is_explained_and_can_be_put_right():
    puzzle = next(
        p for seed in range(20) if (p := generate(game_for("3x3"), 2, seed)).kind == "defend"
    )
    attempt, wrong = (
        PuzzleAttempt(puzzle),
        next(c for c in puzzle.state.legal_moves if c not in puzzle.answers),
    )
    attempt.play(wrong + 1)
    assert attempt.state == puzzle.state
    assert not attempt.faultless
    assert "refuted-by" in ids_in(attempt.feedback)
    attempt.play(attempt.reveal().cell + 1)
    assert attempt.solved


@pytest.mark.parametrize("lesson", LESSONS[:4], ids=lambda lesson: lesson.key)
def test_every_answer_in_a_3x3_lesson_is_a_best_move(lesson):
    for step in range(len(lesson.steps)):
        puzzle = lesson.puzzle(step)
        assert all(worth(puzzle.state, cell) == minimax(puzzle.state) for cell in puzzle.answers)
        assert sign(minimax(puzzle.state)) >= 0


def test_the_command():
    answer = generate(game_for("3x3"), 1, 5).answers[0] + 1
    said = run("puzzle", "--seed", 5, typed=f"z\n{answer}\n").stdout
    assert "There is no cell 'z'" in said
    assert "Solved at the first go: 1 of 1." in said
