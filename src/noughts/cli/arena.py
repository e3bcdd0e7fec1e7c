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
from noughts.cli.options import (
    AS_JSON,
    GAME,
    OPENING,
    SECONDS,
    SEED,
    check_opening_suits,
    portable_bot,
)
from noughts.formats.spreadsheet import SheetWriter, as_text
from noughts.i18n import ENGLISH, PluralMessage, phrase, printable
from noughts.match.swap2 import swap2_title
from noughts.players import Opponent, OpponentError
from noughts.players.external import local_opponent
from noughts.protocol.opening import OpeningRule
from noughts.rules import Game
from noughts.terminal.progress import progress_bar
from noughts.terminal.tables import Column, number_columns, table

_SEED_LIMIT = 10**6
_MOST_FAULTS_LISTED = 20


def _find_entrants(given: tuple[str, ...], game: Game) -> list[Opponent]:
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


def _count_of_games(count: int) -> PluralMessage:
    return PluralMessage("games", "{count:,} game", "{count:,} games", count)


def _distinct_names(entrants: list[Opponent]) -> list[str]:
    """Where a whole class has called its file bot.py, the folder tells them apart."""
    keys = Counter(opponent.key for opponent in entrants)
    names, seen = [], Counter[str]()
    for opponent in entrants:
        name, path = opponent.key, getattr(opponent, "path", None)
        if path and keys[name] > 1:
            name = f"{printable(path.parent.name)}/{path.name}"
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
    "--csv", "csv_file", type=click.Path(dir_okay=False, writable=True), help="Save every game."
)
@OPENING
@SEED
@AS_JSON
def arena(
    bots: tuple[str, ...],
    game: Game,
    games: int,
    seconds: float,
    csv_file: str | None,
    opening: OpeningRule | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Run a round robin. A BOT is a built-in one, a file, a folder of files or a Gomocup engine.

    Files run with all your rights: this is no sandbox.
    """
    rule = opening or "free"
    check_opening_suits(rule, game)
    entrants, pairs = _find_entrants(bots, game), (games + 1) // 2
    if csv_file and not Path(csv_file).resolve().parent.is_dir():
        raise click.UsageError("the folder for --csv does not exist")
    if seed is None:
        seed = randrange(_SEED_LIMIT)
    names = _distinct_names(entrants)
    results: list[GameResult] = []
    with progress_bar("Playing", pairs * len(names) * (len(names) - 1), lambda: len(results)):
        results.extend(play_round_robin(game, entrants, pairs, seconds, Random(seed), rule=rule))
    ranking = standings(names, results)
    if as_json:
        summary = {
            "game": game.key,
            "opening": rule,
            "seed": seed,
            "standings": list(map(asdict, ranking)),
        }
        games_played = [_json_fields(result, names) for result in results]
        click.echo(json.dumps(summary | {"games": games_played}))
    else:
        title = phrase(swap2_title(game) if rule == "swap2" else game.title)
        click.echo(f"{title}: {phrase(_count_of_games(len(results)))}, seed {seed}.\n")
        click.echo(f"{_standings_table(ranking)}\n\n{_cross_table(ranking)}\n")
        faults = Counter(result.fault for result in results if result.fault)
        for fault, count in faults.most_common(_MOST_FAULTS_LISTED):
            click.echo(f"Forfeited {phrase(_count_of_games(count))}: {phrase(fault)}")
    if csv_file:
        _write_csv(Path(csv_file), game, results, names)


def _json_fields(result: GameResult, names: list[str]) -> dict[str, object]:
    fields: dict[str, object] = {
        "x": names[result.x],
        "o": names[result.o],
        "winner": result.winner,
        "moves": result.moves,
        "fault": ENGLISH.phrase(result.fault) or None,
    }
    if result.opener is not None:
        fields |= {"opener": names[result.opener], "choices": result.choices}
    return fields


def _write_csv(path: Path, game: Game, results: list[GameResult], names: list[str]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = SheetWriter(file, ["game", "x", "o", "winner", "moves", "fault"])
        for result in results:
            players = as_text(names[result.x]), as_text(names[result.o])
            fault = as_text(ENGLISH.phrase(result.fault))
            writer.write_row([game.key, *players, result.winner, " ".join(result.moves), fault])


def _standings_table(ranking: list[StandingsRow]) -> str:
    def figures(bot: StandingsRow) -> tuple[object, ...]:
        return f"{bot.points:g}", bot.won, bot.drawn, bot.lost, bot.forfeits, bot.rating

    figure_columns = number_columns("Points", "Won", "Drawn", "Lost", "Forfeits", "Rating")
    rows = [
        (place, bot.name, *figures(bot), f"+-{bot.margin}") for place, bot in enumerate(ranking, 1)
    ]
    return table([Column("", "right"), Column("Bot"), *figure_columns, Column()], rows)


def _cross_table(ranking: list[StandingsRow]) -> str:
    def points(bot: StandingsRow) -> list[str]:
        return ["-" if other is bot else f"{bot.against[other.name]:g}" for other in ranking]

    place_columns = number_columns(*(str(place) for place in range(1, len(ranking) + 1)))
    rows = [(place, bot.name, *points(bot)) for place, bot in enumerate(ranking, 1)]
    return table([Column("", "right"), Column("Points against"), *place_columns], rows)
