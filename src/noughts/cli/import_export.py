"""`noughts export` and `import`."""

from pathlib import Path

import click

from noughts.cli.game_input import GAME_OF_FILE, TEXT, text_instead_of
from noughts.cli.sessions import blocking_session, run_on_main_thread
from noughts.i18n import sentence
from noughts.protocol.base import View
from noughts.protocol.history import (
    ExportGames,
    ExportReport,
    ImportGames,
    ImportProgress,
    ImportReport,
    StopImport,
)
from noughts.rules import Game
from noughts.terminal.blocking_session import BlockingSession
from noughts.terminal.console import Console
from noughts.terminal.progress import share_bar


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--id", "game_id", type=int, metavar="ID", help="Only this game, as .psq needs.")
def export(file: Path, game_id: int | None) -> None:
    """Save your games to FILE: .jsonl (all of it, to import again), .csv, .sgf or .psq."""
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
    report = blocking_session(run_on_main_thread).ask(ExportGames(str(file), game_id), ExportReport)
    click.echo(sentence(report.message))


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@GAME_OF_FILE
@TEXT
@click.option(
    "--skip-bad-lines", is_flag=True, help="Import the rest of a .jsonl export that has bad lines."
)
def import_(files: tuple[str, ...], game: Game | None, is_text: bool, skip_bad_lines: bool) -> None:
    """Add games to your history.

    A FILE may also be a folder, a zip archive, a link that holds moves, or - to paste or pipe the
    games in. Noughts reads its own .jsonl exports, SGF, PSQ, RenjuNet's database, PlayOK's records,
    REC, SAV, POS and lists of moves.
    """
    session, key, failed = blocking_session(), game.key if game else "", False
    for file in files:
        pasted = text_instead_of(file, is_text)
        path = file if pasted is None else ""
        report = _run_import(session, ImportGames(path, key, pasted or "", skip_bad_lines))
        _print_report(report)
        failed = failed or bool(report.problems)
    if failed:
        raise click.exceptions.Exit(1)


def _run_import(session: BlockingSession, command: ImportGames) -> ImportReport:
    """Ctrl-C stops it between two games, and what it has kept by then is reported."""
    progress = ImportProgress(0, 0)
    session.user_session.handle(command)
    try:
        with share_bar("Importing", lambda: (progress.share, f"{progress.games:,} games")):
            while not isinstance(view := session.wait_for(View), ImportReport):
                if isinstance(view, ImportProgress):
                    progress = view
    except KeyboardInterrupt:
        session.user_session.handle(StopImport())
        _print_report(session.wait_for(ImportReport))
        raise
    return view


def _print_report(report: ImportReport) -> None:
    for problem in report.problems:
        click.echo(f"Error: {sentence(problem)}", err=True)
    if report.may_skip_bad_lines:
        click.echo("With --skip-bad-lines, the good lines are imported.", err=True)
    if report.message:
        click.echo(sentence(report.message))
