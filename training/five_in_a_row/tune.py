"""Tunes the search's settings by simultaneous perturbation (SPSA), and prints them as it goes.

    python -m training.five_in_a_row.tune --pairs N --seed N

The two sides of a pair of games have every setting nudged in opposite directions, at random. The
settings then move a little towards the side that did better. Copy the last ones that are printed
into network_settings.py if they pass benchmarks/sprt.py.
"""

import argparse
from random import Random

from noughts.engine.evaluation.line_network_weights import released_weights
from noughts.engine.search.network_settings import NetworkSettings
from noughts.rules import SIDES, State, game_for
from training.five_in_a_row.self_play import Player, random_opening

NAMES = [name for name in dir(NetworkSettings()) if not name.startswith("_")]
KEYS = "gomoku", "gomoku", "gomoku-exact", "renju"
NUDGE_SHARE = 0.35
SMALLEST_NUDGE = 4
LEAST_COST = 2  # A move must cost something, or a search might never reach its horizon.
# A game is over when both sides in turn score it this far for one of them, or at this many marks.
WINNING_SCORE = 600
MOST_MARKS = 70
PAIRS_PER_REPORT = 100


def player(values: dict[str, float], nudges: dict[str, float], sign: int) -> Player:
    settings = NetworkSettings()
    for name in NAMES:
        least = LEAST_COST if name.endswith("_cost") else 0
        setattr(settings, name, max(least, round(values[name] + sign * nudges[name])))
    return Player(released_weights(), settings)


def result_for_x(state: State, players: list[Player], nodes: int, rng: Random) -> int:
    """1, 0 or -1. The first player is X."""
    last_score = 0
    while not state.outcome and state.mark_count < MOST_MARKS:
        best, _ = players[SIDES.index(state.turn)].think(state, nodes, rng)
        score = best.score if state.turn == "X" else -best.score
        if min(score, last_score) > WINNING_SCORE or max(score, last_score) < -WINNING_SCORE:
            return 1 if score > 0 else -1
        state, last_score = state.after(best.cell), score
    return {"X": 1, "O": -1, None: 0}[state.outcome and state.outcome.winner]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--nodes", type=int, default=6000, help="for each move")
    parser.add_argument("--rate", type=float, default=0.012, help="the share of a nudge per win")
    return parser.parse_args()


def main(options: argparse.Namespace) -> None:
    rng, values = Random(options.seed), {name: getattr(NetworkSettings(), name) for name in NAMES}
    sizes = {name: max(SMALLEST_NUDGE, NUDGE_SHARE * value) for name, value in values.items()}
    for pair in range(1, options.pairs + 1):
        nudges = {name: size * rng.choice((-1, 1)) for name, size in sizes.items()}
        game, lead = game_for(rng.choice(KEYS)), 0
        start = game.play_through(game.start, random_opening(game, player(values, nudges, 0), rng))
        for x_sign in (1, -1):
            players = [player(values, nudges, sign) for sign in (x_sign, -x_sign)]
            lead += x_sign * result_for_x(start, players, options.nodes, rng)
        for name in NAMES:
            values[name] += options.rate * lead * nudges[name]
        if pair % PAIRS_PER_REPORT == 0:
            print(pair, ",".join(f"{name}={values[name]:.0f}" for name in NAMES), flush=True)


if __name__ == "__main__":
    main(parse_arguments())
