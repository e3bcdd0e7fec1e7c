"""A sequential test (SPRT) of whether one build's level 4 is stronger than another's.

    sprt.py NEW OLD --game ultimate
    sprt.py NEW OLD --openings FILE
    sprt.py NEW NEW --openings FILE --threads 2 --pairs 100

NEW and OLD are the Python programs of two environments that have Noughts installed. They play
pairs of games, with the sides swapped, until the results favour one hypothesis by enough to be
wrong only one time in twenty: that NEW is no stronger, or that it is stronger by --elo. With
--pairs they play that many, whatever the results. It exits with 0 if NEW is stronger.
"""

import argparse
import math
import statistics
import subprocess
import sys
from pathlib import Path
from random import Random

from openings import Openings

from noughts.classroom.bot_game import random_opening
from noughts.rules import State, game_for

ERROR_RATE = 0.05
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
FEWEST_PAIRS = 20  # The variance of fewer is too uncertain.

# Any release can run this, if it is given one thread.
PLAYER = """
import sys
from random import Random
import noughts
key, seconds, threads = sys.argv[1], float(sys.argv[2]), int(sys.argv[3])
bot, rng = noughts.bot("level4", seed=1), Random(1)
for line in sys.stdin:
    if threads == 1:
        print(bot.choose(noughts.start(key).play(*line.split()), seconds), flush=True)
    else:
        state = noughts.rules.game_for(key).start.play(*line.split())
        budget = noughts.engine.Budget(seconds, threads=threads)
        cell = noughts.players.LEVELS[4].choose(state, rng, budget)
        print(state.game.cell_names[cell], flush=True)
"""


class Build:
    def __init__(self, python: str, key: str, seconds: float, threads: int) -> None:
        command = [python, "-c", PLAYER, key, str(seconds), str(threads)]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def choose(self, moves: list[str]) -> str:
        print(*moves, file=self._process.stdin, flush=True)
        return self._process.stdout.readline().strip() or sys.exit("A build has ended.")


def points_for_x(start: State, opening: list[str], x: Build, o: Build) -> float:
    moves, state = list(opening), start.play(*opening)
    while not state.outcome:
        moves.append((x if state.turn == "X" else o).choose(moves))
        state = state.play(moves[-1])
    return {"X": 1, None: 0.5, "O": 0}[state.outcome.winner]


def log_likelihood_ratio(pair_scores: list[float], elo: float) -> float:
    """Of "stronger by `elo`" against "equal", with the scores of pairs taken to be normal."""
    if len(pair_scores) < FEWEST_PAIRS:
        return 0
    better = 1 / (1 + 10 ** (-elo / 400))
    variance = max(statistics.variance(pair_scores), 1 / len(pair_scores) ** 2)
    lead = statistics.fmean(pair_scores) - (0.5 + better) / 2
    return len(pair_scores) * (better - 0.5) * lead / variance


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("new")
    parser.add_argument("old")
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--game", help="played from two random moves")
    start.add_argument("--openings", type=Path, help="a file from openings.py")
    parser.add_argument("--seconds", type=float, default=0.03, help="for each move")
    parser.add_argument("--elo", type=float, default=30)
    parser.add_argument("--threads", type=int, default=1, help="for NEW")
    parser.add_argument("--pairs", type=int)
    return parser.parse_args()


def main(options: argparse.Namespace) -> bool:
    openings = Openings(options.openings) if options.openings else None
    game, rng = openings.game if openings else game_for(options.game), Random(1)
    new = Build(options.new, game.key, options.seconds, options.threads)
    old = Build(options.old, game.key, options.seconds, 1)
    scores, ratio = [], 0.0
    while len(scores) < options.pairs if options.pairs else abs(ratio) < BOUND:
        cells = (openings.next if openings else random_opening)(game, rng)
        opening = [game.cell_names[cell] for cell in cells]
        as_x = points_for_x(game.start, opening, new, old)
        as_o = 1 - points_for_x(game.start, opening, old, new)
        scores.append((as_x + as_o) / 2)
        ratio = log_likelihood_ratio(scores, options.elo)
        margin = 1.96 * statistics.pstdev(scores) / math.sqrt(len(scores))
        print(
            f"{2 * len(scores)} games: {statistics.fmean(scores):.1%} ± {margin:.1%},",
            f"log-likelihood ratio {ratio:+.2f} of ±{BOUND:.2f}",
            flush=True,
        )
    return ratio >= BOUND


if __name__ == "__main__":
    sys.exit(0 if main(parse_arguments()) else 1)
