"""The ladder, its stars and ratings in the terminal."""

import pytest
from support.programs import Terminal, lines, run

# With this seed, Pip does not block the diagonal.
AGAINST_PIP = ("play", "--bot", "pip", "--first", "me", "--seed", 1)


def starred(*arguments):
    rows = run("ladder", *arguments).stdout.splitlines()
    return [row.split()[1] for row in rows if row.startswith("*")]


def test_a_win_earns_a_star_in_that_game_alone_and_suggests_the_next_rung():
    assert starred() == []
    run(*AGAINST_PIP, typed=lines("1 5 9"))
    assert starred() == ["rung1"]
    assert starred("ultimate") == []
    said = run("ladder").stdout
    assert "Your rating is" in said
    assert said.endswith("noughts play 3x3 --bot rung2\n")


@pytest.mark.parametrize("game", ["misere", "ultimate", "gomoku"])
def test_the_ladder_fits_a_narrow_terminal(game):
    assert max(map(len, run("ladder", game).stdout.splitlines())) < 80


@pytest.mark.parametrize("options", [(), ("--plain",)], ids=["live", "plain"])
def test_the_reward_is_shown_and_next_plays_the_next_rung(options):
    with Terminal(*AGAINST_PIP, *options) as terminal:
        terminal.expect("Pip (rung 1)")
        terminal.type("1", "plays 3")
        terminal.type("5", "plays 6")
        terminal.type("9", "You earned a star for beating Pip!")
        terminal.expect("Your first rating is")
        terminal.expect("to play Dot")
        terminal.type("next", "Dot (rung 2)")
