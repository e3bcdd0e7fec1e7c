"""Steps a second of `noughts.env.batch` and of pgx, on one core, with NumPy arrays in and out.

pgx is no dependency of ours, so run: uv run --all-extras --with pgx benchmarks/batches.py
"""

import os
import time
from functools import partial

# Importing pgx starts JAX's threads, so the process is held to one core before that.
# ruff: noqa: E402
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
os.environ["JAX_PLATFORMS"] = "cpu"

import jax
import numpy as np
import pgx
from measure import medians, report

from noughts.env import batch

GAMES = 1024


class PgxBatch:
    """pgx's tic-tac-toe behind our interface, compiled as one function.

    It restarts a finished game from a constant, which is quicker than pgx's own `auto_reset`.
    """

    def __init__(self, count: int) -> None:
        game = pgx.make("tic_tac_toe")
        start = game.init(jax.random.key(0))

        def step(state: pgx.State, action: jax.Array) -> tuple[pgx.State, tuple[jax.Array, ...]]:
            after = game.step(state, action)
            reward, done = after.rewards[state.current_player], after.terminated
            after = jax.tree.map(partial(jax.numpy.where, done), start, after)
            return after, (after.observation, after.legal_action_mask, reward, done)

        self._step = jax.jit(jax.vmap(step))
        self._starts = jax.vmap(lambda _: start)(np.arange(count))

    def reset(self) -> tuple[np.ndarray, np.ndarray]:
        self._states = self._starts
        return np.asarray(self._states.observation), np.asarray(self._states.legal_action_mask)

    def step(self, actions: np.ndarray) -> tuple[np.ndarray, ...]:
        self._states, results = self._step(self._states, actions)
        return tuple(map(np.asarray, results))


def random_actions(key: str, steps: int) -> list[np.ndarray]:
    """Legal moves, chosen in advance so that choosing them is not timed."""
    games, rng, chosen = batch(key, GAMES), np.random.default_rng(1), []
    _, masks = games.reset()
    for _ in range(steps):
        chosen.append((masks + rng.random(masks.shape)).argmax(axis=1).astype(np.int32))
        _, masks, _, _ = games.step(chosen[-1])
    return chosen


def check_they_agree(ours, theirs, steps: list[np.ndarray]) -> None:
    ours.reset()
    theirs.reset()
    for actions in steps:
        for our_array, their_array in zip(ours.step(actions), theirs.step(actions), strict=True):
            np.testing.assert_array_equal(our_array, their_array)


def steps_a_second(games, steps: list[np.ndarray]) -> tuple[float]:
    games.reset()
    began = time.process_time()
    for actions in steps:
        games.step(actions)
    return (GAMES * len(steps) / (time.process_time() - began),)


if __name__ == "__main__":
    batches, steps = (PgxBatch(GAMES), batch("3x3", GAMES)), random_actions("3x3", 1000)
    check_they_agree(*batches, steps)
    (theirs,), (ours,) = medians(9, *(partial(steps_a_second, games, steps) for games in batches))
    figure = f"{ours:,.0f}, {ours / theirs:.1f} times {theirs:,.0f}"
    report("Steps of 3x3 a second", figure, "2 times", ours >= 2 * theirs)

    for key in ("4x4", "vanishing", "ultimate", "qubic", "gomoku", "renju"):
        steps = random_actions(key, 120)
        ((rate,),) = medians(1, partial(steps_a_second, batch(key, GAMES), steps))
        print(f"{f'Steps of {key} a second':34}{rate:,.0f}", flush=True)
