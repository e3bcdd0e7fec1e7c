"""`noughts arena`."""

import json
import os
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from random import Random, randrange

import click

from noughts.classroom.arena import play_round_robin
from noughts.classroom.bot_game import GameResult
from noughts.classroom.standings import StandingsRow, standings
from noughts.cli.options import AS_JSON, GAME, SECONDS, SEED, portable_bot
from noughts.formats.spreadsheet import SheetWriter, as_text
from noughts.i18n import ENGLISH, PluralMessage, phrase, printable
from noughts.players import Opponent, OpponentError
from noughts.players.external import local_opponent
from noughts.rules import Game
from noughts.terminal.progress import bar, progress
from noughts.terminal.tables import table


def _entrants(given: tuple[str, ...], game: Game) -> list[Opponent]:
    found = []
    for name in given:
        try:
            found.append(local_opponent(name))
        except OpponentError as error:
            inside = Path(name).glob("[!_.]*.py") if os.path.isdir(name) else ()  # noqa: PTH112
            files = sorted(path for path in inside if path.is_file())
            if not files:
                raise click.UsageError(phrase(error.message)) from None
            found += [local_opponent(str(file)) for file in files]
    if len(found) < 2:
        raise click.UsageError("a tournament needs at least two bots")
    return [portable_bot(opponent, game) for opponent in found]


def _games(count: int) -> PluralMessage:
    return PluralMessage("games", "{count:,} game", "{count:,} games", count)


def _names(entrants: list[Opponent]) -> list[str]:
    """Where a whole class has called its file bot.py, the folder tells them apart."""
    keys = Counter(opponent.key for opponent in entrants)
    names, seen = [], Counter[str]()
    for opponent in entrants:
        name, path = opponent.key, getattr(opponent, "path", None)
        name = f"{printable(path.parent.name)}/{path.name}" if path and keys[name] > 1 else name
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names


@click.command()
@click.argument("bots", nargs=-1, required=True, metavar="BOT...")
@click.option("--game", type=GAME, default="3x3", help="[default: 3x3]")
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    default=10,
    metavar="N",
    help="For each two bots, rounded up to pairs. [default: 10]",
)
@click.option("--seconds", type=SECONDS, default="1", help="For a move. [default: 1]")
@click.option(
    "--csv", "sheet", type=click.Path(dir_okay=False, writable=True), help="Save every game."
)
@SEED
@AS_JSON
def arena(
    bots: tuple[str, ...],
    game: Game,
    games: int,
    seconds: float,
    sheet: str | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Run a round robin. A BOT is a built-in one, a file, a folder of files or a Gomocup engine.

    Files run with all your rights: this is no sandbox.
    """
    entrants, pairs = _entrants(bots, game), (games + 1) // 2
    if sheet and not Path(sheet).resolve().parent.is_dir():
        raise click.UsageError("the folder for --csv does not exist")
    names, seed = _names(entrants), randrange(10**6) if seed is None else seed
    played: list[GameResult] = []
    with progress(lambda _: bar("Playing", len(played), pairs * len(names) * (len(names) - 1))):
        played.extend(play_round_robin(game, entrants, pairs, seconds, Random(seed)))
    rows = [
        {
            "x": names[g.x],
            "o": names[g.o],
            "winner": g.winner,
            "moves": g.moves,
            "fault": ENGLISH.phrase(g.fault) or None,
        }
        for g in played
    ]
    ranking = standings(names, played)
    if as_json:
        summary = {"game": game.key, "seed": seed, "standings": list(map(asdict, ranking))}
        click.echo(json.dumps(summary | {"games": rows}))
    else:
        click.echo(f"{phrase(game.title)}: {phrase(_games(len(played)))}, seed {seed}.\n")
        click.echo(_tables(ranking))
        for fault, count in Counter(g.fault for g in played if g.fault).most_common(20):
            click.echo(f"Forfeited {phrase(_games(count))}: {phrase(fault)}")
    if sheet:
        with Path(sheet).open("w", encoding="utf-8", newline="") as file:
            writer = SheetWriter(file, ["game", "x", "o", "winner", "moves", "fault"])
            for g in played:
                who = as_text(names[g.x]), as_text(names[g.o])
                writer.write_row(
                    [game.key, *who, g.winner, " ".join(g.moves), as_text(ENGLISH.phrase(g.fault))]
                )


def _tables(ranking: list[StandingsRow]) -> str:
    headings = ">", "Bot", ">Points", ">Won", ">Drawn", ">Lost", ">Forfeits", ">Rating", ""
    rows = [
        (
            place,
            s.name,
            f"{s.points:g}",
            s.won,
            s.drawn,
            s.lost,
            s.forfeits,
            s.rating,
            f"+-{s.margin}",
        )
        for place, s in enumerate(ranking, 1)
    ]
    cross = [
        (place, s.name, *("-" if o is s else f"{s.against[o.name]:g}" for o in ranking))
        for place, s in enumerate(ranking, 1)
    ]
    places = [f">{place}" for place in range(1, len(ranking) + 1)]
    return f"{table(headings, rows)}\n\n{table(('>', 'Points against', *places), cross)}\n"
