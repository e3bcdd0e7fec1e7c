import pytest
from support.messages import ids_in
from support.programs import run
from support.puzzles import play, wins_within

from noughts.coach.puzzles import PuzzleAttempt
from noughts.coach.puzzles.generator import GENERATED_GRADES, generate
from noughts.coach.registry import coach_for
from noughts.rules import FEATURED, game_for, other_side


@pytest.mark.parametrize("grade", GENERATED_GRADES)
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
            play(attempt, first)
            for _ in range(puzzle.grade - 1):
                if not attempt.solved:
                    play(attempt, attempt.answers[-1])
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
    play(attempt, wrong)
    assert attempt.state == puzzle.state
    assert not attempt.faultless
    assert "refuted-by" in ids_in(attempt.annotation.text)
    play(attempt, attempt.hint().cell)
    assert attempt.solved


def test_the_command():
    answer = generate(game_for("3x3"), 1, 5).answers[0] + 1
    said = run("puzzle", "--seed", 5, typed=f"z\n{answer}\n").stdout
    assert "There is no cell 'z'" in said
    assert "Solved at the first go: 1 of 1." in said


def test_the_command_takes_a_theme_or_gives_the_daily_puzzle():
    assert "Win in 2 moves" in run("puzzle", "qubic", "--theme", "Fork").stdout
    assert "Today's puzzle" in run("puzzle", "--daily").stdout
    assert "No mistake" in run("puzzle", "--theme", "mistakes").stdout
    assert "it has finish, fork" in run("puzzle", "--theme", "sending").stderr
    assert run("puzzle", "qubic", "--daily").returncode == 2
