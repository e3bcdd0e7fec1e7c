"""How many mid-game positions `solve` proves in a fifth of a second each.

It counts the process's CPU time, so other work on the machine hardly changes the figure.
"""

import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from unittest.mock import patch

from noughts.engine import Budget, solve
from noughts.players import LEVELS
from noughts.rules import State, game_for

POSITIONS = 100
SECONDS = 0.2
OPENING_MOVES = 6
FEWEST_MOVES, MOST_MOVES = 20, 60


def mid_game_positions(key: str) -> Iterator[State]:
    """One from each seeded game between levels, 10 to 30 moves before it ends or is cut off."""
    for seed in count(1001):
        rng, states = Random(seed), [game_for(key).start]
        while not states[-1].outcome and len(states) <= MOST_MOVES:
            level = LEVELS[2 if len(states) <= OPENING_MOVES else 3]
            states.append(states[-1].after(level.choose(states[-1], rng, Budget())))
        if (moves := len(states) - 1) >= FEWEST_MOVES:
            yield states[rng.randint(max(8, moves - 30), moves - 10)]


def main() -> None:
    for key in sys.argv[1:] or ["gomoku"]:
        positions = list(islice(mid_game_positions(key), POSITIONS))
        with patch("time.monotonic", time.process_time):
            results = [solve(state, Budget(SECONDS)).result for state in positions]
        wins, losses = results.count("win"), results.count("loss")
        print(f"{key}: {wins + losses} of {POSITIONS} proven, {wins} wins and {losses} losses")


if __name__ == "__main__":
    main()
