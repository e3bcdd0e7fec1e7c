"""`noughts check`."""

import json
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import click

from noughts.app.scenes import scene_of
from noughts.classroom import checker
from noughts.classroom.bot_game import GameResult
from noughts.cli.options import AS_JSON, BOT, GAME, SECONDS, SEED, portable_bot
from noughts.coach.review.library import reviewed_moves, story_of
from noughts.i18n import ENGLISH, PluralMessage, phrase, sentence
from noughts.players import LEVELS, Opponent
from noughts.rules import Game
from noughts.terminal.board_text import board_text
from noughts.terminal.progress import progress_bar, progress_line
from noughts.terminal.tables import Column, table, text_columns
from noughts.terminal.text_width import paragraph

_PAIRS_PER_LEVEL = 5
_GAMES_PER_LEVEL = 2 * _PAIRS_PER_LEVEL
_SMALL_BOARD_SECONDS, _LARGE_BOARD_SECONDS = 30, 1
_MOST_FAULTS_LISTED = 5
_BOARDS_ACROSS = 5


class _Report(NamedTuple):
    passed: bool
    json_fields: dict[str, object]
    text: str


@click.command()
@click.argument("bot", type=BOT)
@click.option("--game", type=GAME, default="3x3", help="[default: 3x3]")
@click.option("--seconds", type=SECONDS, help="For a move. [default: 30 on 3x3, else 1]")
@SEED
@AS_JSON
def check(
    bot: Opponent, game: Game, seconds: float | None, seed: int | None, as_json: bool
) -> None:
    """Test a BOT: a Python file with a function choose(position), or a built-in one.

    On 3x3 it meets every line of play, and the exit status is 1 if it can lose. In larger games,
    and in vanishing, it plays the levels.
    """
    bot, is_small = portable_bot(bot, game), checker.can_try_every_line(game)
    if seconds is None:
        seconds = _SMALL_BOARD_SECONDS if is_small else _LARGE_BOARD_SECONDS
    run_check = _check_every_line if is_small else _check_against_levels
    report = run_check(game, bot, seconds, Random(seed))
    if as_json:
        click.echo(json.dumps({"bot": bot.key, "game": game.key} | report.json_fields))
    else:
        click.echo(report.text)
    if not report.passed:
        raise click.exceptions.Exit(1)


def _check_every_line(game: Game, bot: Opponent, seconds: float, rng: Random) -> _Report:
    with progress_line(lambda so_far: f"Trying every line of play: {so_far:.0f} s"):
        found = checker.check_every_line(game, bot, seconds, rng)
    states = game.start.states_along(found.lost or ())
    boards = [board_text(scene_of(state)) for state in states[1:]]
    reason = ENGLISH.phrase(found.fault)
    if found.fault and not found.lost:
        lines = [f"{phrase(found.fault)}."]
    elif found.fault:
        lines = [f"{phrase(found.fault)}. It was to move, as {found.side}, here:", "", boards[-1]]
    elif found.lost:
        reason = next(
            move.comment for move in reviewed_moves(story_of(states)) if move.turning_point
        )
        lines = [f"{bot.key} can lose. Its shortest lost game, as {found.side}:", ""]
        lines += [_side_by_side(boards), "", paragraph(reason)]
    else:
        lines = [f"{bot.key} never loses, from either seat."]
    json_fields: dict[str, object] = {
        "never_loses": found.lost is None,
        "random": found.random,
        "missed_wins": found.missed_wins,
        "lost_game": None if found.lost is None else [game.cell_names[cell] for cell in found.lost],
        "side": None if found.lost is None else found.side,
        "reason": reason or None,
    }
    return _Report(found.lost is None, json_fields, "\n".join([*lines, *_remarks(found)]))


def _remarks(found: checker.CheckReport) -> list[str]:
    remarks = []
    if not found.fault:
        missed_wins = PluralMessage(
            "missed-wins",
            "Missed wins: {missed}, in {count:,} position",
            "Missed wins: {missed}, in {count:,} positions",
            found.positions,
            missed=found.missed_wins,
        )
        remarks.append(sentence(missed_wins))
    if found.random and found.sampled:
        remarks.append(
            f"Some of its choices are random. Each position was sampled {checker.SAMPLES} times, "
            "so a rare choice may be missed."
        )
    elif found.random:
        remarks.append("Some of its choices are random. All of them were tried.")
    return remarks


def _side_by_side(boards: Sequence[str]) -> str:
    """The board after each move, under the move's number."""
    tables = []
    for start in range(0, len(boards), _BOARDS_ACROSS):
        group = [board.splitlines() for board in boards[start : start + _BOARDS_ACROSS]]
        headings = [f" Move {start + index + 1}   " for index in range(len(group))]
        tables.append(table(text_columns(*headings), zip(*group, strict=True)))
    return "\n\n".join(tables)


def _check_against_levels(game: Game, bot: Opponent, seconds: float, rng: Random) -> _Report:
    results: list[GameResult] = []
    with progress_bar("Playing the levels", _GAMES_PER_LEVEL * len(LEVELS), lambda: len(results)):
        results.extend(checker.against_levels(game, bot, _PAIRS_PER_LEVEL, seconds, rng))
    shares = checker.shares_by_level(results)
    matched = checker.level_matched(shares)
    faults = sorted({ENGLISH.phrase(result.fault) for result in results if result.fault})
    columns = [Column("Level"), Column(f"Points in {_GAMES_PER_LEVEL} games", "right")]
    rows = [
        (f"{level.number} {phrase(level.name(game))}", f"{share:.0%}")
        for level, share in zip(LEVELS, shares, strict=True)
    ]
    verdict = "is weaker than level 0" if matched is None else f"matches level {matched}"
    lines = [table(columns, rows), "", *faults[:_MOST_FAULTS_LISTED]]
    lines.append(f"{bot.key} {verdict} at {game.key}.")
    json_fields: dict[str, object] = {"level": matched, "shares": shares, "faults": faults}
    return _Report(not faults, json_fields, "\n".join(lines))
