"""The live screen's cursor, move list and line editing, on a real pseudo-terminal."""

import pytest
from support.programs import (
    BACKSPACE,
    CTRL_P,
    DOWN,
    ENTER,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    UP,
    Terminal,
)


def two_players(*arguments):
    terminal = Terminal("play", "--players", 2, "--first", "me", *arguments)
    terminal.expect("Type a move")
    return terminal


def test_the_cursor_appears_moves_and_plays():
    with two_players() as terminal:
        assert terminal.highlighted == ""
        terminal.press(UP, expect="Enter plays 5")
        assert terminal.highlighted == " 5 "
        terminal.press(UP, UP, LEFT, ENTER, expect="X plays 1")
        assert terminal.highlighted == "[X]"
        terminal.press(ENTER, expect="1 is taken")
        terminal.press(DOWN, " ", expect="O plays 4")
        assert "^[" not in terminal.text


def test_in_ultimate_the_cursor_goes_to_the_open_board():
    with two_players("ultimate") as terminal:
        terminal.press(UP, UP, UP, expect="Enter plays 28")
        terminal.press(ENTER, expect="Enter plays 85")


def test_while_something_is_typed_the_arrows_edit_and_recall():
    with two_players("gomoku") as terminal:
        terminal.press("h2", LEFT, "1", ENTER, expect="X plays h12")
        terminal.press("a", UP, expect="> h12")
        terminal.press(BACKSPACE, "3", ENTER, expect="O plays h13")
        terminal.press(CTRL_P, expect="> h13")
        assert terminal.highlighted == ""


def test_page_keys_step_through_the_game_and_enter_comes_back():
    with two_players() as terminal:
        terminal.press("1\r5\r9\r", expect="X plays 9")
        assert "1.  1  5" in terminal.text
        assert "3. [9]" in terminal.text
        terminal.press(PAGE_UP, PAGE_UP, expect="1. [1] 5")
        assert "[X]  │   2" in terminal.text
        assert "4   │   5   │   6" in terminal.text
        terminal.press(PAGE_DOWN, expect="1.  1 [5]")
        terminal.press(ENTER, expect="3. [9]")
        assert "No move" not in terminal.text


def test_stepping_back_does_not_turn_the_clock_back():
    with two_players() as terminal:
        terminal.type("1", "0:02")
        terminal.press(PAGE_UP, expect="The start")
        assert terminal.screen.display[0].split()[-1] >= "0:02"


def test_pasted_lines_are_played_one_by_one():
    with two_players() as terminal:
        terminal.press("\x1b[200~1\r\n4\n2\n5\n3\n\x1b[201~", expect="X wins")


def test_an_overlong_line_is_refused():
    with two_players() as terminal:
        terminal.press("\x1b[200~" + "5" * 1001 + "\n\x1b[201~", expect="limit is 1,000 characters")


@pytest.mark.parametrize("game", ["qubic", "ultimate"])
def test_the_move_list_is_in_sight_with_wide_marks(game):
    with two_players(game, "--marks", "猫犬") as terminal:
        terminal.press(RIGHT, ENTER, expect="Moves")
