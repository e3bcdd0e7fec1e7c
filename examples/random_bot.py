"""The smallest bot. Try: noughts check examples/random_bot.py"""

import random

from noughts import Position


def choose(position: Position) -> str:
    return random.choice(position.legal_moves)
