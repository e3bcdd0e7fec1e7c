"""`noughts check`."""

import json
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import click

from noughts.app.scenes import scene_of
from noughts.classroom import checker
from noughts.classroom.bot_game import GameResult, log_of
from noughts.classroom.check_words import coverage, missed_wins
from noughts.classroom.entrants import find_entrant
from noughts.cli.bot_options import MEMORY, MINUTES, folder_for_bots, show_output
from noughts.cli.options import AS_JSON, GAME, SECONDS, SEED, portable_bot
from noughts.coach.review.library import reviewed_moves, story_of
from noughts.i18n import ENGLISH, Message, NoughtsError, phrase, sentence
from noughts.players import LEVELS, Opponent
from noughts.players.external import BotLog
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
_EXIT_STATUSES = {True: 0, False: 1, None: 3}
"""By whether the bot never loses."""


class _Report(NamedTuple):
    exit_status: int
    json_fields: dict[str, object]
    text: str
    log: BotLog


@click.command()
@click.argument("bot")
@click.option("--game", type=GAME, default="3x3", help="[default: 3x3]")
@click.option("--seconds", type=SECONDS, help="For a move. [default: 30 on 3x3, else 1]")
@click.option("--minutes", type=MINUTES, default="2", help="For all the lines. [default: 2]")
@MEMORY
@SEED
@AS_JSON
def check(
    bot: str,
    game: Game,
    seconds: float | None,
    minutes: float,
    memory_mb: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Test a BOT: a Python file with a function choose(position), or a built-in one.

    It may also be json:PROGRAM, codingame:PROGRAM or a student's folder. It runs with all your
    rights: this is no sandbox.

    On 3x3 it meets every line of play. The exit status is 1 if it can lose, and 3 if the time runs
    out before that is known. In larger games, and in vanishing, it plays the levels.
    """
    is_small, rng = checker.can_try_every_line(game), Random(seed)
    if seconds is None:
        seconds = _SMALL_BOARD_SECONDS if is_small else _LARGE_BOARD_SECONDS
    with folder_for_bots() as work:
        entrant = find_entrant(bot, work, memory_mb)
        if entrant.opponent is None:
            show_output(entrant.name, entrant.log.output)
            raise NoughtsError(entrant.problem)
        name, opponent = entrant.name, portable_bot(entrant.opponent, game)
        if is_small:
            report = _check_every_line(game, name, opponent, seconds, minutes, rng)
        else:
            report = _check_against_levels(game, name, opponent, seconds, rng)
    log = report.log
    if as_json:
        logged = {"output": log.output, "traceback": log.traceback or None}
        click.echo(json.dumps({"bot": name, "game": game.key} | report.json_fields | logged))
    else:
        show_output(name, log.output)
        click.echo(f"{report.text}\n\n{log.traceback}".rstrip("\n"))
    raise click.exceptions.Exit(report.exit_status)


def _check_every_line(
    game: Game, name: str, bot: Opponent, seconds: float, minutes: float, rng: Random
) -> _Report:
    line_checker = checker.LineChecker(game, bot, seconds, rng)

    def progress(so_far: float) -> str:
        return phrase(
            Message(
                "check-progress",
                "Trying every line: {positions:,} positions, {answers:,} moves,"
                " {so_far:.0f} s of at most {most:.0f}",
                positions=line_checker.positions,
                answers=line_checker.answers,
                so_far=so_far,
                most=minutes * 60,
            )
        )

    with progress_line(progress):
        found = line_checker.run(minutes * 60)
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
        lines = [f"{name} can lose. Its shortest lost game, as {found.side}:", ""]
        lines += [_side_by_side(boards), "", paragraph(reason)]
    elif found.never_loses:
        lines = [f"{name} never loses, from either seat."]
    else:
        undecided = Message(
            "check-undecided", "{bot} has not lost so far: give it more --minutes", bot=name
        )
        lines = [sentence(undecided)]
    if not found.fault:
        lines += map(sentence, filter(None, (missed_wins(found), coverage(found))))
    json_fields: dict[str, object] = {
        "never_loses": found.never_loses,
        "random": found.random,
        "missed_wins": found.missed_wins,
        "lost_game": None if found.lost is None else [game.cell_names[cell] for cell in found.lost],
        "side": None if found.lost is None else found.side,
        "reason": reason or None,
        "positions": found.positions,
        "answers": found.answers,
        "samples": found.samples,
        "out_of_time": found.out_of_time,
    }
    return _Report(_EXIT_STATUSES[found.never_loses], json_fields, "\n".join(lines), log_of(bot))


def _side_by_side(boards: Sequence[str]) -> str:
    """The board after each move, under the move's number."""
    tables = []
    for start in range(0, len(boards), _BOARDS_ACROSS):
        group = [board.splitlines() for board in boards[start : start + _BOARDS_ACROSS]]
        headings = [f" Move {start + index + 1}   " for index in range(len(group))]
        tables.append(table(text_columns(*headings), zip(*group, strict=True)))
    return "\n\n".join(tables)


def _check_against_levels(
    game: Game, name: str, bot: Opponent, seconds: float, rng: Random
) -> _Report:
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
    lines.append(f"{name} {verdict} at {game.key}.")
    json_fields: dict[str, object] = {"level": matched, "shares": shares, "faults": faults}
    logs = [log for result in results for log in result.logs]
    most_telling = max(logs, key=lambda log: (bool(log.traceback), bool(log.output)))
    return _Report(1 if faults else 0, json_fields, "\n".join(lines), most_telling)
