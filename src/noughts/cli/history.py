"""`noughts history`, `stats`, `export` and `import`."""

import json
import sys
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

import click
from msgspec.structs import asdict

from noughts.app.opponents import stored_opponent_key
from noughts.cli.options import AS_JSON, GAME
from noughts.cli.sessions import blocking_session, database
from noughts.i18n import Message, NoughtsError, PluralMessage, phrase, sentence
from noughts.match import HistoryEntry, clock_face
from noughts.protocol.history import (
    ExportGames,
    HistoryView,
    ImportGames,
    ListGames,
    ShowStatistics,
    StatisticsView,
    TransferReport,
)
from noughts.rules import Game
from noughts.store import RESULTS, Accounts, Games, HistoryFilter
from noughts.terminal import Console
from noughts.terminal.replay import replay
from noughts.terminal.tables import table

_PAGE = 20


def _as_json(entry: HistoryEntry) -> str:
    record = entry.record
    return json.dumps(
        {
            "id": entry.id,
            "game": record.game.key,
            "moves": record.move_names,
            "winner": record.winning_side,
            "finished": bool(record.ending),
            "side": None if entry.seat is None else record.side_of(entry.seat),
            "started": entry.when.isoformat(),
            "rated": bool(entry.against),
            "undone": record.undone,
            "helped": record.helped,
        }
    )


@click.command()
@click.argument("game_id", type=int, required=False, metavar="[ID]")
@click.option("--game", type=GAME, help="Only this game.")
@click.option("--result", type=click.Choice(RESULTS), help="Only these results.")
@click.option("--opponent", metavar="NAME", default="", help="Only this level, bot or person.")
@click.option(
    "--limit", type=click.IntRange(1, 10**9), metavar="N", help="[default: 20; JSON: all]"
)
@AS_JSON
def history(
    game_id: int | None,
    game: Game | None,
    result: str | None,
    opponent: str,
    limit: int | None,
    as_json: bool,
) -> None:
    """List your games, newest first. With an ID, replay that one."""
    key = game.key if game else ""
    if as_json or game_id is not None:
        games = Games(database(), Accounts(database()).logged_in().id)
        if game_id is None:
            only = HistoryFilter(key, result or "", stored_opponent_key(opponent))
            _print_json_list(islice(games.history(only), limit))
        elif as_json:
            _print_json_list([games.get(game_id)])
        else:
            replay(Console(), games.get(game_id).record)
        return
    page = blocking_session().ask(
        ListGames(key, result or "", opponent, page_size=limit or _PAGE), HistoryView
    )
    if not page.rows:
        click.echo("No game fits that." if key or result or opponent else "No games yet.")
        return
    headings = ">ID", "When", "Game", "Against", "Result", "Unrated for"
    rows = [
        (row.id, row.when, *map(phrase, (row.title, row.players, row.result, row.unrated_for)))
        for row in page.rows
    ]
    click.echo(table(headings, rows))
    more = "--limit shows older games, and " if page.more else ""
    click.echo(f"\n{more}noughts history ID replays one.")


def _print_json_list(entries: Iterable[HistoryEntry]) -> None:
    """One game at a time, since a history may be very long."""
    separator = "["
    for entry in entries:
        sys.stdout.write(separator + _as_json(entry))
        separator = ",\n"
    click.echo("[]" if separator == "[" else "]")


@click.command()
@click.option("--game", type=GAME, help="Only this game.")
@AS_JSON
def stats(game: Game | None, as_json: bool) -> None:
    """Show your results and ratings, and the leaderboard."""
    session = blocking_session(_run_here)
    view = session.ask(ShowStatistics(game.key if game else ""), StatisticsView)
    pairings = [(each.key, opponent) for each in view.games for opponent in each.opponents]
    if as_json:
        ratings = {each.key: each.ratings[-1] for each in view.games if each.ratings}
        rows = [{"game": key, "opponent": o.key} | asdict(o.tally) for key, o in pairings]
        click.echo(json.dumps(asdict(view.total) | {"ratings": ratings, "by_opponent": rows}))
        return
    finished = PluralMessage(
        "games-finished",
        "{name}: {count:,} game finished",
        "{name}: {count:,} games finished",
        view.total.played,
        name=session.user_session.context.user.name or Message("guest", "Guest"),
    )
    click.echo(sentence(finished))
    if pairings:
        named = [(key, phrase(opponent.name), opponent.tally) for key, opponent in pairings]
        headings = "Game", "Against", ">Won", ">Drawn", ">Lost", ">Streak", ">Best", ">Time"
        cells = [
            (key, who, t.won, t.drawn, t.lost, t.streak, t.best_streak, clock_face(t.elapsed_ms))
            for key, who, t in [*named, ("All", "", view.total)]
        ]
        click.echo("\n" + table(headings, cells))
    for each in view.games:
        places = [(n, phrase(p.name), p.rating) for n, p in enumerate(each.leaderboard, 1)]
        if places:
            click.echo("\n" + table((">", phrase(each.title), ">Rating"), places))


def _run_here(job: Callable[[], None]) -> None:
    """On the main thread, Ctrl-C stops a job cleanly."""
    job()


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def export(file: Path) -> None:
    """Save your games to FILE: .jsonl (all of it, to import again), .csv or .sgf."""
    from noughts.formats import WRITABLE

    if file.suffix.lower() not in WRITABLE:
        raise click.UsageError(f"the file's name must end in one of {', '.join(WRITABLE)}")
    if file.exists() and Console().interactive:
        click.confirm("That file exists. Replace it?", abort=True)
    click.echo(
        sentence(blocking_session(_run_here).ask(ExportGames(str(file)), TransferReport).message)
    )


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
@click.option("--game", type=GAME, help="The game of a bare list of moves.")
def import_(files: tuple[Path, ...], game: Game | None) -> None:
    """Add games to your history, from .jsonl, .sgf, .psq or a list of moves."""

    session, key, failed = blocking_session(_run_here), game.key if game else "", False
    for file in files:
        try:
            click.echo(sentence(session.ask(ImportGames(str(file), key), TransferReport).message))
        except NoughtsError as error:
            click.echo(f"Error: {sentence(error.message)}", err=True)
            failed = True
    if failed:
        raise click.exceptions.Exit(1)
