"""`noughts arena`."""

import json
from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from random import Random, randrange

import click
import msgspec

from noughts.classroom.arena import play_round_robin
from noughts.classroom.bot_game import GameResult
from noughts.classroom.entrants import Entrant, after_loading, find_entrants
from noughts.classroom.standings import StandingsRow, standings
from noughts.cli.bot_options import (
    MEMORY,
    SEED_LIMIT,
    absence_of,
    folder_for_bots,
    indented,
    show_output,
)
from noughts.cli.options import (
    AS_JSON,
    GAME,
    OPENING,
    SECONDS,
    SEED,
    check_opening_suits,
    portable_bot,
)
from noughts.formats.arena import write_csv
from noughts.i18n import ENGLISH, Message, PluralMessage, phrase, sentence
from noughts.match.swap2 import swap2_title
from noughts.players.external import BotLog
from noughts.protocol.opening import OpeningRule
from noughts.rules import Game
from noughts.terminal.progress import progress_bar
from noughts.terminal.tables import Column, number_columns, table

_MOST_FAULTS_LISTED = 20


@dataclass
class _Contest:
    names: list[str]
    """Of the bots that play."""
    absent: list[Entrant]
    """Those that cannot."""
    results: list[GameResult] = field(default_factory=list)
    outputs: dict[str, str] = field(default_factory=dict)
    """By name, what each printed in its first game with any output."""
    tracebacks: dict[Message, str] = field(default_factory=dict)
    """By fault."""

    def add(self, result: GameResult) -> None:
        """The logs of all games together could fill the memory, so only the first are kept."""
        for entrant, log in zip((result.x, result.o), result.logs, strict=True):
            if log.output:
                self.outputs.setdefault(self.names[entrant], log.output)
            if log.traceback:
                self.tracebacks.setdefault(result.fault, log.traceback)
        self.results.append(replace(result, logs=(BotLog(), BotLog())))


def _loaded_entrants(given: tuple[str, ...], game: Game, work: Path, memory: int) -> list[Entrant]:
    found = find_entrants(given, work, memory)
    if len(found) < 2:
        raise click.UsageError("a tournament needs at least two bots")
    portable = [replace(e, opponent=e.opponent and portable_bot(e.opponent, game)) for e in found]
    return after_loading(portable, game)


def _count_of_games(count: int) -> PluralMessage:
    return PluralMessage("games", "{count:,} game", "{count:,} games", count)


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
@MEMORY
@OPENING
@SEED
@AS_JSON
def arena(
    bots: tuple[str, ...],
    game: Game,
    games: int,
    seconds: float,
    csv_file: str | None,
    memory_mb: int,
    opening: OpeningRule | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Run a round robin.

    A BOT is a built-in one, a Python file, json:PROGRAM, codingame:PROGRAM, a Gomocup engine, a
    student's folder, or a folder or zip of a whole class.

    Bots run with all your rights: this is no sandbox.
    """
    rule, pairs = opening or "free", (games + 1) // 2
    check_opening_suits(rule, game)
    if csv_file and not Path(csv_file).resolve().parent.is_dir():
        raise click.UsageError("the folder for --csv does not exist")
    if seed is None:
        seed = randrange(SEED_LIMIT)
    with folder_for_bots() as work:
        entrants = _loaded_entrants(bots, game, work, memory_mb)
        players = {entrant.name: entrant.opponent for entrant in entrants if entrant.opponent}
        contest = _Contest(list(players), [entrant for entrant in entrants if not entrant.opponent])
        total, opponents = pairs * len(players) * (len(players) - 1), list(players.values())
        with progress_bar("Playing", total, lambda: len(contest.results)):
            for result in play_round_robin(
                game, opponents, pairs, seconds, Random(seed), rule=rule
            ):
                contest.add(result)
    contest.outputs |= {e.name: e.log.output for e in contest.absent if e.log.output}
    if as_json:
        summary = {"game": game.key, "opening": rule, "seed": seed}
        click.echo(json.dumps(summary | _json_report(contest)))
    else:
        for name, output in contest.outputs.items():
            show_output(name, output)
        title = phrase(swap2_title(game) if rule == "swap2" else game.title)
        click.echo(f"{title}: {phrase(_count_of_games(len(contest.results)))}, seed {seed}.\n")
        _print_report(contest)
    if csv_file:
        named = (result.with_names(contest.names) for result in contest.results)
        write_csv(Path(csv_file), game.key, named)


def _print_report(contest: _Contest) -> None:
    if contest.results:
        ranking = standings(contest.names, contest.results)
        click.echo(f"{_standings_table(ranking)}\n\n{_cross_table(ranking)}\n")
    faults = Counter(result.fault for result in contest.results if result.fault)
    for fault, count in faults.most_common(_MOST_FAULTS_LISTED):
        click.echo(f"Forfeited {phrase(_count_of_games(count))}: {phrase(fault)}")
        if traceback := contest.tracebacks.get(fault):
            click.echo(indented(traceback))
    for entrant in contest.absent:
        click.echo(sentence(absence_of(entrant.name, entrant.problem)))
        if entrant.log.traceback:
            click.echo(indented(entrant.log.traceback))


def _json_report(contest: _Contest) -> dict[str, object]:
    """A bot that cannot play is last in the standings, with no games."""
    ranking = standings(contest.names, contest.results)
    ranking += [StandingsRow(entrant.name, 0, 0, 0, 0, 0, 0, 0, {}) for entrant in contest.absent]
    problems = [
        {"name": e.name, "problem": ENGLISH.phrase(e.problem), "traceback": e.log.traceback or None}
        for e in contest.absent
    ]
    return {
        "standings": list(map(asdict, ranking)),
        "games": [_json_fields(result, contest) for result in contest.results],
        "problems": problems,
        "output": contest.outputs,
    }


def _json_fields(result: GameResult, contest: _Contest) -> dict[str, object]:
    fields: dict[str, object] = msgspec.structs.asdict(result.with_names(contest.names))
    if result.opener is None:
        del fields["choices"]
    else:
        fields["opener"] = contest.names[result.opener]
    if traceback := contest.tracebacks.get(result.fault):
        fields["traceback"] = traceback
    return fields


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
