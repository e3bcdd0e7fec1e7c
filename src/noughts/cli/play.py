"""`noughts play`."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import click

from noughts import terminal
from noughts.cli.options import (
    GAMES_HELP,
    PASSWORD_STDIN,
    PLAIN,
    GameOptions,
    game_options,
)
from noughts.cli.sessions import database, terminal_session
from noughts.i18n import Message
from noughts.protocol.base import Notice
from noughts.store import Account, Accounts, StoreError


@click.command(epilog=GAMES_HELP)
@game_options
@click.option("--with", "second", metavar="NAME", help="Log in player 2, so it counts for both.")
@PASSWORD_STDIN
@PLAIN
def play(options: GameOptions, second: str | None, password_stdin: bool, plain: bool) -> None:
    """Play in the terminal. With no options, it asks a few questions first."""
    console = terminal.Console(plain)
    partner: Account | None = None
    if second is not None:
        if options.players not in (None, 2) or options.resume:
            raise click.UsageError("--with is for a new game of two players")
        options, accounts = replace(options, players=2), Accounts(database())
        password = terminal.Passwords(console, password_stdin).of(accounts.named(second))
        partner = accounts.verify(second, password)
    settings = options.settings()
    if console.interactive and not options.given and not plain:
        try:
            settings = terminal.ask_settings(console)
            with suppress(StoreError):  # the game's recorder warns
                if settings.players == 2:
                    partner = terminal.ask_partner(console, Accounts(database()))
        except (EOFError, KeyboardInterrupt):
            console.write("\n")
            return

    prompt, session = terminal_session(console, options.seed, settings.opponents)
    if not console.can_show("".join(settings.marks)):
        settings = replace(settings, marks=("X", "O"))
        prompt.show(
            Notice(
                Message(
                    "marks-not-shown", "This terminal cannot show those marks, so you have X and O"
                )
            )
        )
    new_game = session.new_game
    prompt.play(
        session, new_game.resume if options.resume else partial(new_game.start, settings, partner)
    )
