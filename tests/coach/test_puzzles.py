from functools import cache

import pytest
from support.games import minimax, sign, worth
from support.programs import run
from support.records import store

from noughts.app.trainer import Trainer
from noughts.coach.lessons import LESSONS
from noughts.coach.puzzle_attempt import PuzzleAttempt
from noughts.coach.puzzles import GRADES, generate, plies_to_lose, plies_to_win
from noughts.players import tactics
from noughts.rules import FEATURED, game_for, other_side
from noughts.store import Accounts


@cache
def wins_within(state, side, plies):
    """By the rules alone. On large boards it skips moves that make no line worth having."""
    if state.outcome or plies <= 0:
        return bool(state.outcome) and state.outcome.winner == side
    moves, mover = state.legal_moves, state.turn == side
    if state.game.free_placement and state.game.size > 16:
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
    for seed in range(4 if game.size <= 16 or grade < 3 else 1):
        puzzle = generate(game, grade, seed)
        state, side = puzzle.state, puzzle.state.turn
        assert generate(game, grade, seed) == puzzle
        if puzzle.kind == "win":
            plies = plies_to_win(game, puzzle.grade)
            right = [
                cell
                for cell in state.legal_moves
                if wins_within(state.after(cell), side, plies - 1)
            ]
            assert not wins_within(state, side, plies - 2)
        else:
            plies = plies_to_lose(game, puzzle.grade)
            right = [
                c
                for c in state.legal_moves
                if not wins_within(state.after(c), other_side(side), plies - 1)
            ]
            assert len(right) == 1
        assert list(puzzle.answers) == right

        for first in puzzle.answers:
            attempt = PuzzleAttempt(puzzle)
            attempt.play(game.cell_names[first])
            for _ in range(puzzle.grade - 1):
                if not attempt.solved:
                    attempt.play(game.cell_names[attempt.answers[-1]])
            assert (attempt.solved, attempt.clean) == (True, True)
            assert puzzle.kind != "win" or attempt.state.outcome.winner == side
    wins_within.cache_clear()


def test_a_wrong_move_is_explained_and_can_be_put_right():
    puzzle = next(
        p for seed in range(20) if (p := generate(game_for("3x3"), 2, seed)).kind == "defend"
    )
    attempt, wrong = (
        PuzzleAttempt(puzzle),
        next(c for c in puzzle.state.legal_moves if c not in puzzle.answers),
    )
    attempt.play(wrong + 1)
    assert (attempt.state, attempt.clean, "wins for them" in attempt.message) == (
        puzzle.state,
        False,
        True,
    )
    attempt.play(attempt.reveal().cell + 1)
    assert attempt.solved


@pytest.mark.parametrize("lesson", LESSONS[:4], ids=lambda lesson: lesson.key)
def test_every_answer_in_a_3x3_lesson_is_a_best_move(lesson):
    for step in range(len(lesson.steps)):
        puzzle = lesson.puzzle(step)
        assert all(worth(puzzle.state, cell) == minimax(puzzle.state) for cell in puzzle.answers)
        assert sign(minimax(puzzle.state)) >= 0


def test_ones_own_mistake_returns_until_it_is_put_right_and_progress_is_by_account(db):
    game = game_for("3x3")
    store(db, "1 5 2 3 9 7")
    trainer, own = Trainer(db), []
    for _ in range(6):
        exercise = trainer.next(game)
        attempt = PuzzleAttempt(exercise.puzzle)
        while not attempt.solved:
            attempt.play(game.cell_names[attempt.answers[0]])
        trainer.note(exercise, attempt)
        own += [exercise.puzzle.answers] * bool(exercise.own)
    assert own == [(6,)]
    assert (trainer.progress(game).solved, trainer.progress(game).grade) == (6, 3)
    Accounts(db).sign_up("Ann", "")
    assert Trainer(db).progress(game).tried == 0


def test_the_command():
    answer = generate(game_for("3x3"), 1, 5).answers[0] + 1
    said = run("puzzle", "--seed", 5, typed=f"z\n{answer}\n").stdout
    assert ("There is no cell 'z'" in said, "Solved at the first go: 1 of 1." in said) == (
        True,
        True,
    )
