"""Random moves a second in our PettingZoo environment and in tictactoe_v3, as users get them."""

import time
from random import Random

from measure import medians, report
from pettingzoo import AECEnv
from pettingzoo.classic.tictactoe import tictactoe

from noughts.env import env


def speed(game: AECEnv) -> tuple[float]:
    rng, moves, began = Random(1), 0, time.perf_counter()
    for _ in range(2000):
        game.reset()
        for _ in game.agent_iter():
            observation, _, over, _, _ = game.last()
            game.step(None if over else rng.choice(observation["action_mask"].nonzero()[0]))
            moves += not over
    return (moves / (time.perf_counter() - began),)


if __name__ == "__main__":
    (theirs,), (ours,) = medians(5, lambda: speed(tictactoe.env()), lambda: speed(env("3x3")))
    figure = f"{ours:,.0f}, {ours / theirs:.1f} times {theirs:,.0f}"
    report("Moves a second", figure, "3 times", ours >= 3 * theirs)
