"""The ways in which `import`, `review` and `analyse` are given games, apart from a file."""

import sys

import click

from noughts.cli.options import GAME
from noughts.terminal.pasting import is_link, read_pasted_game

GAME_OF_FILE = click.option(
    "--game", type=GAME, help="The game of a bare list of moves, or of a file that gives no rules."
)
TEXT = click.option(
    "--text", "is_text", is_flag=True, help="FILE is the moves or the record itself, in quotes."
)


def text_instead_of(argument: str, is_text: bool) -> str | None:
    """The text that a FILE argument stands for, or that a person pastes for it. None for a path."""
    if is_text or is_link(argument):
        return argument
    if argument != "-" or sys.stdin is None or not sys.stdin.isatty():
        return None
    return read_pasted_game()
