"""`noughts ladder`."""

import click

from noughts.cli.options import GAME, GAMES_HELP
from noughts.cli.sessions import blocking_session
from noughts.i18n import phrase, sentence
from noughts.protocol.ladder import LadderView, ShowLadder
from noughts.rules import Game
from noughts.terminal.ladder_text import ladder_table
from noughts.terminal.text_width import paragraph


@click.command(epilog=GAMES_HELP)
@click.argument("game", type=GAME, default="3x3")
def ladder(game: Game) -> None:
    """Show the opponents in a game, with their ratings and your stars."""
    view = blocking_session().ask(ShowLadder(game.key), LadderView)
    standing = f"{phrase(game.title)}: {view.stars} of {len(view.rungs)} stars."
    if view.rating is not None:
        standing += f" Your rating is {view.rating}."
    click.echo(f"{standing}\n\n{ladder_table(view)}\n")
    click.echo(paragraph(sentence(view.star_rule)))
    click.echo(f"To play your next opponent: noughts play {game.key} --bot {view.next}")
