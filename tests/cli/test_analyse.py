"""`noughts analyse`, in a pipe and on a terminal."""

import json

import pytest
from support.programs import Terminal, run

WINNING = {"move": "3", "line": ["3"], "result": "win", "chance": 1}


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        (["3x3", "1", "4", "2,5"], ""),
        (["--position", "3x3 x=1,2 o=4,5"], ""),
        (["3x3", "--position", "x=1 o=4", "2", "5"], ""),
        (["-"], "(;RU[noughts 3x3]SZ[3];B[aa];W[ab];B[ba](;W[bb])(;W[ca]))"),
    ],
)
def test_json_is_a_list_of_candidates(arguments, typed):
    done = run("analyse", *arguments, "--top", "1", "--json", typed=typed)
    assert json.loads(done.stdout) == [WINNING]


def test_a_pipe_gets_the_candidates_and_no_prompt(home):
    done = run("analyse", "3x3", "1 4 2 5")
    assert "A  3  Wins in 1 move\n" in done.stdout
    assert done.stdout.splitlines()[-1].startswith("C  ")
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess"], "there is no game 'chess'"),
        (["3x3", "5", "5"], "move 2: 5 is taken"),
        (["3x3", "1 4 2 5 3", "--json"], "the game is over (X wins)"),
        (["--top", "0"], "--top"),
        (["4x4", "--position", "3x3 x=1"], "the position is one of 3x3, not of 4x4"),
        (["--position", "3x3 x=1 o=1"], "1 is given twice"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, words):
    done = run("analyse", *arguments)
    assert done.returncode == 2
    assert words in done.stderr


def test_a_study_at_the_prompt_is_saved_and_played_on_from(tmp_path):
    path = tmp_path / "My study.sgf"
    with Terminal("analyse", "3x3", "1 2", size=(60, 100)) as terminal:
        terminal.expect("Analysis:")
        terminal.type("back", "Move 1, X at 1. O to move.")
        terminal.type("5", "Move 2, O at 5, in a variation.")
        terminal.type("tree", "or [2.5]")
        terminal.type("switch", "Move 2, O at 2.")
        terminal.type("a", "The line that starts with")
        terminal.type("", "Move 1 of 5 in the line")
        terminal.type(f"save {path}", "Saved as My study.sgf.")
        terminal.type("setup", "Set up:")
        terminal.type("clear")
        terminal.type("x 1 2 3", "Setting up, with O to move.")
        terminal.type("turn x", "X has a line, so the game ended")
        terminal.type("erase 3")
        terminal.type("done", "Wins in 1 move")
        terminal.type("play easy", "Computer")
    assert path.read_text().endswith(";B[aa](;W[ba])(;W[bb]))\n")


def test_the_reviews_prompt_leads_to_the_analysis_board_and_back():
    with Terminal("review", "--game", "3x3", "--text", "1 2 5 9 4 6 7", size=(99, 99)) as terminal:
        terminal.expect("Review:")
        terminal.type("go 2")
        terminal.type("analyse", "Analysis:")
        terminal.type("tree", "1.1 [2.2] 3.5 4.9 5.4 6.6 7.7")
        terminal.type("quit")
        terminal.until(lambda: terminal.text.rstrip().endswith("Review:"))


def test_solve_shows_its_line_unasked_on_a_terminal():
    with Terminal("solve", "3x3", "1 2 5") as terminal:
        terminal.expect("Line: 9 4 6 7")
        assert terminal.exit_status() == 0
