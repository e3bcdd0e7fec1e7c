"""`noughts check` and `learn`."""

import json
import textwrap
from random import Random

import click

from noughts.app.scenes import scene_of
from noughts.app.stored_menace import StoredMenace
from noughts.classroom import checker
from noughts.classroom.bot_game import GameResult
from noughts.classroom.menace_training import TrainingGame, train
from noughts.cli.options import AS_JSON, BOT, GAME, SECONDS, SEED, portable_bot
from noughts.cli.sessions import database
from noughts.coach.review import review
from noughts.engine import Budget
from noughts.i18n import ENGLISH, PluralMessage, phrase, sentence
from noughts.players import LEVELS, Opponent
from noughts.players import menace as matchboxes
from noughts.rules import Game
from noughts.terminal.play.plain_screen import board_text
from noughts.terminal.progress import bar, progress
from noughts.terminal.review_prompt import graph
from noughts.terminal.tables import side_by_side, table

_PAIRS = 5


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

    On 3x3 it meets every line of play, and the exit status is 1 if it can lose. In larger games it
    plays the levels.
    """
    bot, small = portable_bot(bot, game), game.size <= checker.MOST_CELLS
    seconds = (30 if small else 1) if seconds is None else seconds
    passed, data, text = (_every_line if small else _levels)(game, bot, seconds, Random(seed))
    click.echo(json.dumps({"bot": bot.key, "game": game.key} | data) if as_json else text)
    if not passed:
        raise click.exceptions.Exit(1)


CheckReport = tuple[bool, dict[str, object], str]


def _every_line(game: Game, bot: Opponent, seconds: float, rng: Random) -> CheckReport:
    with progress(lambda so_far: f"Trying every line of play: {so_far:.0f} s"):
        found = checker.check_every_line(game, bot, seconds, rng)
    states = game.start.states_along(found.lost or ())
    boards = [board_text(scene_of(state)) for state in states[1:] or states]
    reason, lines = ENGLISH.phrase(found.fault), []
    if found.fault and not found.lost:
        lines = [f"{phrase(found.fault)}."]
    elif found.fault:
        lines = [f"{phrase(found.fault)}. It was to move, as {found.side}, here:", "", boards[-1]]
    elif found.lost:
        mistakes = review(states, Budget()).mistakes.values()
        own = [mistake for mistake in mistakes if states[mistake.ply].turn == found.side]
        reason = ENGLISH.sentence(own[-1].comment)
        lines = [f"{bot.key} can lose. Its shortest lost game, as {found.side}:", ""]
        lines += [side_by_side(boards), "", textwrap.fill(reason, 79)]
    else:
        lines = [f"{bot.key} never loses, from either seat."]
    if not found.fault:
        lines.append(
            sentence(
                PluralMessage(
                    "missed-wins",
                    "Missed wins: {missed}, in {count:,} position",
                    "Missed wins: {missed}, in {count:,} positions",
                    found.positions,
                    missed=found.missed_wins,
                )
            )
        )
    if found.random:
        how = f"Each position was sampled {checker.SAMPLES} times, so a rare choice may be missed."
        lines.append(
            f"Some of its choices are random. {how if found.sampled else 'All of them were tried.'}"
        )
    data: dict[str, object] = {
        "never_loses": found.lost is None,
        "random": found.random,
        "missed_wins": found.missed_wins,
        "lost_game": None if found.lost is None else [game.cell_names[cell] for cell in found.lost],
        "side": None if found.lost is None else found.side,
        "reason": reason or None,
    }
    return found.lost is None, data, "\n".join(lines)


def _levels(game: Game, bot: Opponent, seconds: float, rng: Random) -> CheckReport:
    games: list[GameResult] = []
    with progress(lambda _: bar("Playing the levels", len(games), 2 * _PAIRS * len(LEVELS))):
        games.extend(checker.against_levels(game, bot, _PAIRS, seconds, rng))
    shares = checker.shares_by_level(games)
    level, faults = (
        checker.level_matched(shares),
        sorted({ENGLISH.phrase(g.fault) for g in games if g.fault}),
    )
    rows = [
        (f"{v.number} {phrase(v.name(game))}", f"{s:.0%}")
        for v, s in zip(LEVELS, shares, strict=True)
    ]
    verdict = "is weaker than level 0" if level is None else f"matches level {level}"
    lines = [table(("Level", f">Points in {2 * _PAIRS} games"), rows), "", *faults[:5]]
    data: dict[str, object] = {"level": level, "shares": shares, "faults": faults}
    return not faults, data, "\n".join([*lines, f"{bot.key} {verdict} at {game.key}."])


@click.command()
@click.option("--bot", type=BOT, default="level4", help="Its opponent. [default: level4]")
@click.option(
    "--games", type=click.IntRange(0, 10**6), default=1000, metavar="N", help="[default: 1000]"
)
@click.option(
    "--first",
    type=click.Choice(["me", "other", "both"]),
    default="me",
    help="Who starts; MENACE is 'me'. [default: me]",
)
@click.option("--reset", is_flag=True, help="Forget everything first.")
@click.option("--game", type=GAME, default="3x3", help="MENACE plays only 3x3.")
@SEED
@AS_JSON
def learn(
    bot: Opponent, games: int, first: str, reset: bool, game: Game, seed: int | None, as_json: bool
) -> None:
    """Train MENACE, the matchbox machine. What it learns is kept."""
    kept = StoredMenace(database())
    portable_bot(kept, game)
    if reset:
        kept.reset()
    menace, sides = kept.copy(), {"me": "X", "other": "O", "both": "XO"}[first]
    trained: list[TrainingGame] = []
    try:
        with progress(lambda _: bar("Training", len(trained), games)):
            trained.extend(train(menace, portable_bot(bot, game), sides, games, Random(seed)))
    finally:  # Ctrl-C keeps what it has learnt so far
        kept.learn(trained)
    results = menace.results[len(menace.results) - games :]
    curve = list(matchboxes.learning_curve(results, 50))
    tally = {name: results.count(name[0]) for name in ("won", "drawn", "lost")}
    boxes = {"X": len(matchboxes.matchboxes("X")), "O": len(matchboxes.matchboxes("O"))}
    if as_json:
        points = [{"games": end} | shares for end, shares in curve]
        summary = {"played": games, **tally, "in_all": len(kept.results), "matchboxes": boxes}
        click.echo(json.dumps(summary | {"curve": points}))
        return
    click.echo(
        f"MENACE has {boxes['X']} matchboxes for when it starts, and {boxes['O']} for when not."
    )
    if curve:
        rows = [(f"{tenth * 10}%", tenth / 10) for tenth in range(10, -1, -1)]
        click.echo(f"\nGames lost to {bot.key}:\n{graph(rows, [s['lost'] for _, s in curve])}")
        click.echo(f"      1{games:>{len(curve) - 1},}\n")
    summary_line = PluralMessage(
        "menace-trained",
        "Won {won:,}, drawn {drawn:,}, lost {lost:,}. It has learnt from {count:,} game in all",
        "Won {won:,}, drawn {drawn:,}, lost {lost:,}. It has learnt from {count:,} games in all",
        len(kept.results),
        won=tally["won"],
        drawn=tally["drawn"],
        lost=tally["lost"],
    )
    click.echo(sentence(summary_line))
