from click.testing import CliRunner
from support.programs import Terminal, lines, run
from support.renju import make_every_puzzle_have_a_forbidden_cell

from noughts.cli.puzzle import puzzle as puzzle_command

RENJU = ("play", "renju", "--players", 2, "--first", "me")
BEFORE_DOUBLE_THREE = "h8 i9 g8 h7 f9 g10 f10 j7"


def test_plain_text_marks_a_forbidden_cell_and_shows_its_lines_when_it_is_tried():
    said = run(*RENJU, typed=lines(f"{BEFORE_DOUBLE_THREE} F8")).stdout
    before, after = said.split("Forbidden: f8.\n")
    assert before.count("!") == 1
    assert (after.count("{X}"), after.count("{!}")) == (4, 1)
    assert "f8 is forbidden: it would make a double three, f10-f9-f8 and f8-g8-h8.\n" in after


def test_the_live_screen_shows_the_lines_until_the_next_move():
    with Terminal(*RENJU) as terminal:
        terminal.expect("X to move")
        for move in BEFORE_DOUBLE_THREE.split():
            terminal.type(move, f"plays {move}")
        assert terminal.text.count("!") == 1
        terminal.type("f8", "{!}")
        terminal.expect("double three")
        assert terminal.text.count("{X}") == 4
        terminal.type("a1", "plays a1")
        assert "{" not in terminal.text
        assert "!" not in terminal.text


def test_a_puzzle_shows_the_lines_and_counts_no_wrong_answer(monkeypatch):
    make_every_puzzle_have_a_forbidden_cell(monkeypatch)
    said = CliRunner().invoke(puzzle_command, ["renju"], input="H8\na5\nquit\n").stdout
    assert "h8 is forbidden: it would make a double three" in said
    assert (said.count("{X}"), said.count("{!}")) == (4, 1)
    assert "Solved at the first go: 1 of 1." in said
