"""What players of each rung's strength score against `adaptive`, after their first ten games.

Each simulated player is new to it, and their results are drawn from the measured ratings. With
`--real`, the rungs that think briefly also play it in real games, taking turns to start.
"""

import sys
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import click
from measure import report

from noughts.classroom.bot_game import play_bot_game
from noughts.players import Rung, rating_of, rungs_for
from noughts.players.adaptive import Adaptive
from noughts.rules import FEATURED, Game, game_for

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.ladders import score_after_ten_games

SIMULATED_PLAYERS = 60
WARM_UP_GAMES, COUNTED_GAMES = 10, 20
SECONDS_A_MOVE = 60  # No rung needs this, so that each does its full work.


def real_score(game: Game, rung: Rung, rng: Random) -> float:
    """One new player's share of the points in the games after the tenth."""
    adaptive, points = Adaptive(), []
    for number in range(WARM_UP_GAMES + COUNTED_GAMES):
        seat = number % 2
        players = (adaptive, rung) if seat else (rung, adaptive)
        record, _ = play_bot_game(game, players, rng, SECONDS_A_MOVE)
        adaptive.observe_result(record.moves, record.side_of(1 - seat), record.winning_side)
        points.append({seat: 1, None: 0.5}.get(record.winning_seat, 0))
    return fmean(points[WARM_UP_GAMES:])


def report_scores(what: str, scores: list[float], margin: str = "") -> None:
    figures = " ".join(f"{100 * score:.0f}" for score in scores)
    report(what, figures + margin, "40 to 60%", all(0.4 <= score <= 0.6 for score in scores))


@click.command()
@click.argument("keys", nargs=-1)
@click.option("--real", "highest_rung", default=0, help="Play real games up to this rung.")
@click.option("--players", default=10, help="How many times each rung starts afresh in real games.")
def main(keys: tuple[str, ...], highest_rung: int, players: int) -> None:
    for game in map(game_for, keys or FEATURED):
        rng, rungs = Random(1), rungs_for(game)
        if highest_rung:
            runs = [
                [real_score(game, rung, rng) for _ in range(players)]
                for rung in rungs[:highest_rung]
            ]
            margin = 196 * fmean(map(stdev, runs)) / players**0.5
            report_scores(f"{game.key}, real", list(map(fmean, runs)), f" (±{margin:.0f})")
        else:
            ratings = [rating_of(rung.key, game) for rung in rungs]
            scores = [score_after_ten_games(each, game, SIMULATED_PLAYERS, rng) for each in ratings]
            report_scores(f"{game.key}, simulated", scores)


if __name__ == "__main__":
    main()
