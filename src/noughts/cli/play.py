"""`noughts play`."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import click

from noughts import terminal
from noughts.app import PACE_SECONDS, MatchRunner, SimpleLoop
from noughts.app.play.opponents import OpponentRegistry
from noughts.cli.options import (
    GAMES_HELP,
    PASSWORD_STDIN,
    PLAIN,
    GameOptions,
    database,
    game_options,
)
from noughts.store import Account, Accounts, GameRecorder, StoreError


@click.command(epilog=GAMES_HELP)
@game_options
@click.option("--with", "second", metavar="NAME", help="Log in player 2, so it counts for both.")
@PASSWORD_STDIN
@PLAIN
def play(options: GameOptions, second: str | None, password_stdin: bool, plain: bool) -> None:
    """Play in the terminal. With no options, it asks a few questions first."""
    console, loop, rng = terminal.Console(plain), SimpleLoop(), Random(options.seed)
    partner: Account | None = None
    if second is not None:
        if options.players not in (None, 2) or options.resume:
            raise click.UsageError("--with is for a new game of two players")
        options, accounts = replace(options, players=2), Accounts(database())
        password = terminal.Passwords(console, password_stdin).of(accounts.named(second))
        partner = accounts.verify(second, password)
    choices = options.choices()
    if console.interactive and not options.given and not plain:
        try:
            choices = terminal.ask_choices(console)
            with suppress(StoreError):  # the scribe warns
                if choices.players == 2:
                    partner = terminal.ask_partner(console, Accounts(database()))
        except (EOFError, KeyboardInterrupt):
            console.write("\n")
            return

    session = terminal.Session(loop, console)
    if not console.can_show("".join(choices.marks)):
        choices = replace(choices, marks=("X", "O"))
        session.tell("This terminal cannot show those marks, so you have X and O.")
    recorder = GameRecorder(
        database(), session.warn, lambda suggestion: session.tell(suggestion.text)
    )
    record = recorder.resume() if options.resume else recorder.begin(choices.record(rng), partner)
    pace, find = (
        PACE_SECONDS * console.watched,
        OpponentRegistry(database(), choices.opponents).find,
    )
    session.play(MatchRunner(record, loop, rng, pace=pace, keep=recorder.keep, find=find))
