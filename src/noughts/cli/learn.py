"""`noughts learn`."""

import json
from random import Random

import click

from noughts.app.stored_menace import StoredMenace
from noughts.classroom.menace_training import TrainingGame, train
from noughts.cli.options import AS_JSON, BOT, GAME, SEED, check_bot_plays, portable_bot
from noughts.cli.sessions import database
from noughts.i18n import PluralMessage, sentence
from noughts.players import Opponent
from noughts.players import menace as matchboxes
from noughts.rules import Game
from noughts.terminal.chart import Tick, star_chart
from noughts.terminal.progress import progress_bar

_SIDES_OF_MENACE = {"me": "X", "other": "O", "both": "XO"}
_CURVE_POINTS = 50
_PERCENT_AXIS = [Tick(f"{percent}%", percent / 100) for percent in range(100, -1, -10)]


@click.command()
@click.option("--bot", type=BOT, default="level4", help="Its opponent. [default: level4]")
@click.option(
    "--games", type=click.IntRange(0, 10**6), default=1000, metavar="N", help="[default: 1000]"
)
@click.option(
    "--first",
    type=click.Choice(list(_SIDES_OF_MENACE)),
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
    stored = StoredMenace(database())
    check_bot_plays(stored, game)
    if reset:
        stored.reset()
    menace, sides = stored.copy(), _SIDES_OF_MENACE[first]
    trained: list[TrainingGame] = []
    try:
        with progress_bar("Training", games, lambda: len(trained)):
            trained.extend(train(menace, portable_bot(bot, game), sides, games, Random(seed)))
    finally:  # Ctrl-C keeps what it has learnt so far
        stored.learn(trained)
    results = menace.results[len(menace.results) - games :]
    curve = list(matchboxes.learning_curve(results, _CURVE_POINTS))
    tally = {"won": results.count("w"), "drawn": results.count("d"), "lost": results.count("l")}
    boxes = {"X": len(matchboxes.matchboxes("X")), "O": len(matchboxes.matchboxes("O"))}
    if as_json:
        points = [{"games": end} | shares for end, shares in curve]
        summary = {"played": games, **tally, "in_all": len(stored.results), "matchboxes": boxes}
        click.echo(json.dumps(summary | {"curve": points}))
        return
    click.echo(
        f"MENACE has {boxes['X']} matchboxes for when it starts, and {boxes['O']} for when not."
    )
    if curve:
        chart = star_chart(_PERCENT_AXIS, [shares["lost"] for _, shares in curve])
        click.echo(f"\nGames lost to {bot.key}:\n{chart}")
        click.echo(f"      1{games:>{len(curve) - 1},}\n")
    summary_line = PluralMessage(
        "menace-trained",
        "Won {won:,}, drawn {drawn:,}, lost {lost:,}. It has learnt from {count:,} game in all",
        "Won {won:,}, drawn {drawn:,}, lost {lost:,}. It has learnt from {count:,} games in all",
        len(stored.results),
        won=tally["won"],
        drawn=tally["drawn"],
        lost=tally["lost"],
    )
    click.echo(sentence(summary_line))
