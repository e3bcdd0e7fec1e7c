"""`noughts export` and `import`."""

from pathlib import Path

import click

from noughts.cli.options import GAME
from noughts.cli.sessions import blocking_session, run_on_main_thread
from noughts.i18n import NoughtsError, sentence
from noughts.protocol.history import (
    ExportGames,
    ImportGames,
    TransferReport,
)
from noughts.rules import Game
from noughts.terminal.console import Console


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def export(file: Path) -> None:
    """Save your games to FILE: .jsonl (all of it, to import again), .csv or .sgf."""
    from noughts.formats import WRITABLE

    if file.suffix.lower() not in WRITABLE:
        raise click.UsageError(f"the file's name must end in one of {', '.join(WRITABLE)}")
    console = Console()
    if (
        file.exists()
        and console.interactive
        and not console.confirm("That file exists. Replace it?")
    ):
        raise click.Abort
    report = blocking_session(run_on_main_thread).ask(ExportGames(str(file)), TransferReport)
    click.echo(sentence(report.message))


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
@click.option("--game", type=GAME, help="The game of a bare list of moves.")
def import_(files: tuple[Path, ...], game: Game | None) -> None:
    """Add games to your history, from .jsonl, .sgf, .psq or a list of moves."""
    session, key = blocking_session(run_on_main_thread), game.key if game else ""
    failed = False
    for file in files:
        try:
            click.echo(sentence(session.ask(ImportGames(str(file), key), TransferReport).message))
        except NoughtsError as error:
            click.echo(f"Error: {sentence(error.message)}", err=True)
            failed = True
    if failed:
        raise click.exceptions.Exit(1)
