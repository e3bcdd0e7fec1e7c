"""Deep Q-learning of 3x3 by self-play, with a small network in NumPy. It needs the extra `rl`.

Run: python examples/dqn.py [STEPS [SEED]]
It trains, saves its weights beside this file, and has `noughts check` judge the result.
After that this file is a bot, as in: noughts arena examples/dqn.py level2
"""

import os
import subprocess
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more threads slow so small a network down

import numpy as np

import noughts
from noughts.env import batch, encode

STEPS = 12_000
GAMES = 512  # played at once, so each step learns from this many moves
HIDDEN_UNITS = 128
EXPLORATION = 0.7  # how often it tries a random move while it trains
DISCOUNT = 0.9  # sooner is better
LEARNING_RATE = 0.003  # at first; it falls to zero
WEIGHTS_FILE = Path(__file__).with_suffix(".npz")


def forward(weights: list[np.ndarray], observations: np.ndarray) -> list[np.ndarray]:
    """Each layer's values. The last are Q-values: what each move is worth to the side to move."""
    layers = [observations.reshape(len(observations), -1).astype(np.float32)]
    for index in range(0, len(weights), 2):
        values = layers[-1] @ weights[index] + weights[index + 1]
        layers.append(values if index + 2 == len(weights) else np.maximum(values, 0))
    return layers


def backward(
    weights: list[np.ndarray], layers: list[np.ndarray], errors: np.ndarray
) -> list[np.ndarray]:
    """The gradient of the squared error, for each matrix and bias in `weights`."""
    gradients: list[np.ndarray] = []
    for matrix, inputs in zip(weights[-2::-2], layers[-2::-1], strict=True):
        gradients[:0] = inputs.T @ errors, errors.sum(axis=0)
        errors = (errors @ matrix.T) * (inputs > 0)
    return gradients


def train(steps: int, rng: np.random.Generator) -> list[np.ndarray]:
    games, rows = batch("3x3", GAMES), np.arange(GAMES)
    observations, masks = games.reset()
    weights = []
    sizes = observations[0].size, HIDDEN_UNITS, HIDDEN_UNITS, masks[0].size
    for inputs, outputs in pairwise(sizes):
        matrix = rng.normal(0, inputs**-0.5, (inputs, outputs))
        weights += [matrix.astype(np.float32), np.zeros(outputs, np.float32)]
    means, squares = ([np.zeros_like(array) for array in weights] for _ in range(2))

    for step in range(steps):
        layers = forward(weights, observations)
        explores = rng.random((GAMES, 1)) < EXPLORATION
        preferences = np.where(explores, rng.random(masks.shape), layers[-1])
        actions = np.where(masks, preferences, -np.inf).argmax(axis=1)
        observations, masks, rewards, done = games.step(actions)

        # The opponent moves next, and their gain is our loss.
        best_replies = np.where(masks, forward(weights, observations)[-1], -np.inf).max(axis=1)
        targets = np.where(done, rewards, -DISCOUNT * best_replies)
        errors = np.zeros_like(layers[-1])
        errors[rows, actions] = (layers[-1][rows, actions] - targets) / GAMES

        # This is the Adam optimiser, without its correction for the first steps.
        rate = LEARNING_RATE * (1 - step / steps)
        for index, gradient in enumerate(backward(weights, layers, errors)):
            means[index] += 0.1 * (gradient - means[index])
            squares[index] += 0.01 * (gradient**2 - squares[index])
            weights[index] -= rate * means[index] / (np.sqrt(squares[index]) + 1e-8)
        if step % 1000 == 0:
            print(f"Step {step:,}: mean squared error {GAMES * (errors**2).sum():.4f}", flush=True)
    return weights


@cache
def trained_weights() -> list[np.ndarray]:
    if not WEIGHTS_FILE.exists():
        raise FileNotFoundError(f"it has not been trained: run python {Path(__file__).name}")
    with np.load(WEIGHTS_FILE) as arrays:
        return list(arrays.values())


def choose(position: noughts.Position) -> str:
    (values,) = forward(trained_weights(), encode(position)[np.newaxis])[-1]
    return max(position.legal_moves, key=lambda move: values[position.cells.index(move)])


if __name__ == "__main__":
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else STEPS
    seed = int(sys.argv[2]) if len(sys.argv) > 2 else 1
    np.savez(WEIGHTS_FILE, *train(steps, np.random.default_rng(seed)))
    sys.exit(subprocess.call([sys.executable, "-m", "noughts", "check", __file__]))
