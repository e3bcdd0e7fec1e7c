"""On a real pseudo-terminal."""

import pytest
from support.programs import Terminal

TWO = ("play", "--players", 2, "--first", "me")


def test_enter_takes_every_default():
    with Terminal("play") as terminal:
        for question in ("Board", "Human players", "Level", "Your mark"):
            terminal.expect(question)
            terminal.type("")
        terminal.expect("X You   O Computer (medium)")
        terminal.type("quit")
        assert terminal.exit_status() == 0


def test_a_wrong_answer_is_explained_and_asked_again():
    with Terminal("play") as terminal:
        terminal.expect("Board")
        terminal.type("more", "ultimate")
        terminal.type("4x4", "Human players")
        terminal.type("3", "not '3'")
        terminal.type("2", "Player 1's mark")
        terminal.type("7", "cannot be a digit")
        terminal.type("🐱", "Player 2's mark")
        terminal.type("🐱", "same mark")
        terminal.type("", "Noughts: 4x4")


def test_a_game_is_redrawn_in_place_in_colour():
    with Terminal(*TWO) as terminal:
        terminal.expect("X to move")
        terminal.type("1", "[X]")
        terminal.type("4", "[O]")
        assert "[X]" not in terminal.text
        colours = [terminal.find(text).fg for text in ("X   │", "O]", "5   │")]
        assert colours == ["brightred", "brightblue", "brightcyan"]
        for move in "253":
            terminal.type(move, f"plays {move}")
        terminal.expect("Play again?")
        assert terminal.text.count("*X*") == 3
        assert terminal.find("X*").blink
        assert terminal.text.count("Noughts") == 1
        assert "Score 1-0" in terminal.text
        terminal.type("", "O to move")


def test_the_clock_runs_without_disturbing_what_is_typed():
    with Terminal(*TWO, "gomoku", "--clock", "1") as terminal:
        terminal.expect("X to move")
        terminal.type("a1", "O to move")
        terminal.child.send("h")
        terminal.expect("0:58")
        assert "> h" in terminal.text
        terminal.type("8", "O plays h8")


def test_time_runs_out_at_the_prompt():
    with Terminal(*TWO, "--clock", "0.01") as terminal:
        terminal.expect("X to move")
        terminal.type("5", "X wins   O ran out of time")


@pytest.mark.parametrize("marks", ["XO", "猫🐱"])
@pytest.mark.parametrize(
    ("game", "move"), [("4x4", "16"), ("gomoku", "o1"), ("ultimate", "99"), ("qubic", "4d1")]
)
def test_every_layout_fits_80_by_24_with_the_alarm(game, move, marks):
    with Terminal(*TWO, game, "--marks", marks) as terminal:
        terminal.expect("to move")
        terminal.type(move, f"plays {move}")
        for _ in range(3):
            terminal.type("z", "There is no cell")
        terminal.expect("and press Enter.")
        assert terminal.screen.display[0].startswith(" Noughts")
        assert f"[{marks[0]}]" in terminal.text


def test_wide_marks_keep_the_grid_aligned():
    with Terminal(*TWO, "--marks", "猫é") as terminal:
        terminal.expect("to move")
        for move in "15":
            terminal.type(move, f"plays {move}")
        rows = terminal.screen.buffer.values()
        bars = {tuple(x for x in range(80) if row[x].data == "│") for row in rows}
        assert len(bars - {()}) == 1


def test_help_that_hides_the_board_is_put_away_by_enter():
    with Terminal(*TWO, "qubic") as terminal:
        terminal.expect("Layer 1")
        terminal.type("help", "Press Enter to go back to the game")
        terminal.type("", "Layer 1")
        assert "No move" not in terminal.text


def test_a_board_too_large_for_the_terminal_scrolls():
    with Terminal(*TWO, "26x26") as terminal:
        terminal.expect("X to move")
        terminal.type("z1", "X plays z1")
        assert "[X]" in terminal.text


@pytest.mark.parametrize(("flags", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_plain_output_has_no_escape_codes(flags, term):
    with Terminal("play", "--first", "me", *flags, env={"TERM": term}) as terminal:
        terminal.expect("X to move:")
        terminal.type("5", "Computer (O) plays")
        assert b"\x1b" not in terminal.raw


def test_no_color_and_ascii_are_honoured():
    with Terminal(*TWO, env={"NO_COLOR": "1", "PYTHONIOENCODING": "ascii"}) as terminal:
        terminal.expect("-------+-------")
        terminal.type("5", "[X]")
        assert terminal.find("X]").fg == "default"


@pytest.mark.parametrize("key", ["c", "d"])
@pytest.mark.parametrize("arguments", [("play",), TWO], ids=["question", "game"])
def test_ctrl_c_and_ctrl_d_end_it_cleanly(arguments, key):
    with Terminal(*arguments) as terminal:
        terminal.expect("Noughts")
        terminal.child.sendcontrol(key)
        assert terminal.exit_status() == 0
