"""Tabular Q-learning by self-play. It trains for a few seconds when it is loaded.

Try: noughts check examples/q_learning.py
Then lower GAMES or EXPLORATION, and see what the checker finds.
"""

import random
from collections import defaultdict

import noughts
from noughts import Position

GAMES = 60_000
EXPLORATION = 0.9  # how often it tries a random move while it trains
RATE = 1.0  # the game has no chance in it, so the newest estimate is the best
DISCOUNT = 0.95  # sooner is better

# For each position, what each move is thought to be worth to the side that makes it.
q: defaultdict[Position, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))


def choose(position: Position) -> str:
    return max(position.legal_moves, key=q[position].__getitem__)


def train(rng: random.Random) -> None:
    position = noughts.start("3x3")
    while not position.outcome:
        move = rng.choice(position.legal_moves) if rng.random() < EXPLORATION else choose(position)
        after = position.play(move)
        if after.outcome:
            target = 1.0 if after.outcome.winner else 0.0
        else:  # the opponent moves next, and their gain is our loss
            target = -DISCOUNT * q[after][choose(after)]
        q[position][move] += RATE * (target - q[position][move])
        position = after


generator = random.Random(1)
for _ in range(GAMES):
    train(generator)
