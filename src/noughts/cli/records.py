"""`noughts history`, `stats`, `export` and `import`."""

import json
import sys
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import click

from noughts.app.history import line_of, opponent_key, opponent_name
from noughts.cli.options import AS_JSON, GAME, database, my_games
from noughts.match import HistoryEntry, clock_face
from noughts.rules import Game, counted, game_for, sentence
from noughts.store import RESULTS, Accounts, Filter, Statistics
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
    if game_id is not None and not as_json:
        replay(Console(), my_games().get(game_id).record)
        return
    only = Filter(game.key if game else "", result or "", opponent_key(opponent))
    entries = my_games().history(only) if game_id is None else iter([my_games().get(game_id)])
    if as_json:
        index = -1
        for index, entry in enumerate(islice(entries, limit)):
            sys.stdout.write((",\n" if index else "[") + _as_json(entry))
        click.echo("[]" if index < 0 else "]")
    elif lines := [line_of(entry) for entry in islice(entries, limit or _PAGE)]:
        headings = ">ID", "When", "Game", "Against", "Result", "Unrated for"
        rows = [
            (n["id"], n["when"], n["title"], n["players"], n["result"], n["remark"]) for n in lines
        ]
        click.echo(table(headings, rows))
        more = "--limit shows older games, and " if next(entries, None) else ""
        click.echo(f"\n{more}noughts history ID replays one.")
    else:
        click.echo("No games yet." if only == Filter() else "No game fits that.")


@click.command()
@click.option("--game", type=GAME, help="Only this game.")
@AS_JSON
def stats(game: Game | None, as_json: bool) -> None:
    """Show your results and ratings, and the leaderboard."""
    me = Accounts(database()).current()
    statistics = Statistics(database(), me.id)
    total, parts = statistics.tallies(game.key if game else "")
    keys = sorted({key for key, _, _ in parts} | ({game.key} if game else set()))
    ratings = {key: curve[-1] for key in keys if (curve := statistics.curve(key))}
    if as_json:
        rows = [{"game": key, "opponent": who} | asdict(t) for (key, who, _), t in parts.items()]
        click.echo(json.dumps(asdict(total) | {"ratings": ratings, "by_opponent": rows}))
        return
    click.echo(f"{me.name or 'Guest'}: {counted(total.played, 'game')} finished.")
    if parts:
        named = [(k, opponent_name(game_for(k), who, bot), t) for (k, who, bot), t in parts.items()]
        headings = "Game", "Against", ">Won", ">Drawn", ">Lost", ">Streak", ">Best", ">Time"
        cells = [
            (key, who, t.won, t.drawn, t.lost, t.streak, t.best_streak, clock_face(t.elapsed_ms))
            for key, who, t in [*named, ("All", "", total)]
        ]
        click.echo("\n" + table(headings, cells))
    for key in keys:
        leaders = statistics.leaderboard(key)
        if key in ratings and not me.name:
            leaders = sorted([*leaders, ("Guest", ratings[key])], key=lambda pair: -pair[1])
        if leaders:
            places = [(place, *leader) for place, leader in enumerate(leaders, 1)]
            click.echo("\n" + table((">", str(game_for(key).title), ">Rating"), places))


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def export(file: Path) -> None:
    """Save your games to FILE: .jsonl (all of it, to import again), .csv or .sgf."""
    from noughts.app.transfer import export_file
    from noughts.formats import WRITABLE

    if file.suffix.lower() not in WRITABLE:
        raise click.UsageError(f"the file's name must end in one of {', '.join(WRITABLE)}")
    if file.exists() and Console().interactive:
        click.confirm("That file exists. Replace it?", abort=True)
    click.echo(export_file(my_games(), file))


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
@click.option("--game", type=GAME, help="The game of a bare list of moves.")
def import_(files: tuple[Path, ...], game: Game | None) -> None:
    """Add games to your history, from .jsonl, .sgf, .psq or a list of moves."""
    from noughts.app.transfer import import_file
    from noughts.formats import FormatError

    failed = False
    for file in files:
        try:
            click.echo(import_file(my_games(), file, game))
        except FormatError as error:
            click.echo(f"Error: {sentence(error)} Nothing was imported from it.", err=True)
            failed = True
    if failed:
        raise click.exceptions.Exit(1)
