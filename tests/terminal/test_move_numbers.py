"""Boards and move numbers in reviews and replays."""

from support.game_files import GAMES
from support.programs import Terminal, run

GAME = ("--game", "3x3", "--text", "5 1 9")


def test_a_replay_and_a_review_number_the_moves_when_asked():
    run("import", *GAME)
    for command in ("history", "review"):
        assert "[X3]" in run(command, 1, "--numbers").stdout
        assert "X3" not in run(command, 1).stdout


def test_the_reviews_prompt_numbers_a_side_line():
    with Terminal("review", *GAME) as terminal:
        terminal.expect("numbers:")
        terminal.type("numbers", "[X3]")
        terminal.type("2", "[O1]")


def test_a_problem_with_no_moves_is_reviewed_with_its_board():
    said = run("review", GAMES / "problem.sgf", "--seconds", 0.1).stdout
    assert "X  X  X" in said
