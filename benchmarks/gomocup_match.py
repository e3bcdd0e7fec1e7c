"""Level 4 against any Gomocup engine, at equal time on one thread.

    gomocup_match.py PATH OPENINGS PERCENT [SECONDS]

OPENINGS is a file from openings.py, and each is played with both sides. PERCENT is the target.
"""

import sys
from pathlib import Path
from random import Random

from matches import match
from openings import Openings

from noughts.engine import Budget
from noughts.engine.kept_table import kept_table
from noughts.i18n import NO_MESSAGE
from noughts.players import LEVELS, Opponent
from noughts.players.external import local_opponent
from noughts.rules import State


class ForgetfulLevel4(Opponent):
    """The other engine is started afresh for each game, so ours forgets its table too."""

    def __init__(self) -> None:
        super().__init__("level4", NO_MESSAGE, NO_MESSAGE)

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        return LEVELS[4].choose(state, rng, budget)

    def close(self) -> None:
        kept_table.cache_clear()


def main(path: str, openings_file: str, target: str, seconds: str = "0.2") -> None:
    openings, players = Openings(Path(openings_file)), [ForgetfulLevel4(), local_opponent(path)]
    match(openings.game.key, players, openings.count, float(seconds), int(target), openings.next)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (4, 5) else sys.exit(__doc__)
