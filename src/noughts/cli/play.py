"""`noughts play`."""

from dataclasses import replace
from random import Random

import click

from noughts import terminal
from noughts.cli.options import GAMES_HELP, GameOptions, game_options
from noughts.runner import PACE_SECONDS, Runner, SimpleLoop


@click.command(epilog=GAMES_HELP)
@game_options
@click.option("--plain", is_flag=True, help="Append-only text, fit for a screen reader.")
def play(options: GameOptions, plain: bool) -> None:
    """Play in the terminal. With no options, it asks a few questions first."""
    console = terminal.Console(plain)
    choices, notice = options.choices(), ""
    if console.interactive and not options.given and not plain:
        try:
            choices = terminal.ask_choices(console)
        except (EOFError, KeyboardInterrupt):
            console.write("\n")
            return
    if not console.can_show("".join(choices.marks)):
        choices = replace(choices, marks=("X", "O"))
        notice = "This terminal cannot show those marks, so you have X and O."
    loop, rng = SimpleLoop(), Random(options.seed)
    runner = Runner(choices.record(rng), loop, rng, pace=PACE_SECONDS * console.watched)
    terminal.play(runner, loop, console, notice)
