"""Fits the weights of Gomoku's shapes to the engine's own games, and rewrites weights.py.

    uv run --all-extras scripts/tune.py SECONDS [GAMES.pickle]

Each round starts from the weights as they are. The pickle gathers games over several rounds.
"""

import pickle
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from os import cpu_count
from pathlib import Path
from random import Random

import numpy as np

from noughts.engine import (
    Budget,
    best_move,
    chance_of,
    engine_for,
    search_for,
    shapes,
    terms,
    weights,
)
from noughts.rules import game_for

GAME = game_for("gomoku")
NODES = 12_000
KINDS = np.array([shapes.kind_of(mix) for mix in shapes.MIXES])
# For each class of cell, how often it holds each pair of shapes. Two dead lines weigh nothing.
PAIRS = np.array(
    [np.bincount(shapes.pairs_in(m), minlength=len(shapes.PAIRS)) for m in shapes.MIXES]
)
PAIRS = PAIRS.astype(np.float32) * (np.arange(len(shapes.PAIRS)) > 0)


def play(seconds: float) -> list[tuple]:
    """For each position: the classes of its cells, the best move, its score, and the result."""
    rng, end, samples = Random(), time.monotonic() + seconds, []
    while time.monotonic() < end:
        state, seen = GAME.start, []
        middle = 15 * rng.randint(3, 11) + rng.randint(3, 11)
        near = [middle + 15 * row + column for row in range(-3, 4) for column in range(-3, 4)]
        for cell in rng.sample(near, rng.randint(2, 6)):
            state = state.after(cell)
        score = 0
        while abs(score) < terms.DECIDED and not state.outcome and state.mark_count < 90:
            search = search_for(state, Budget(nodes=NODES))
            field = engine_for(GAME).pattern_board(state)
            moves = search.moves()
            cell, score = best_move(search, moves)
            classes = np.array(field.classed).reshape(-1, 2)[field.spots][:, :: 1 - 2 * field.turn]
            seen.append((classes, moves[:40], cell, score))
            state = state.after(cell if rng.random() > 0.04 else rng.choice(moves[:6]))
        result = chance_of(score)
        for sample in reversed(seen):  # a blend of the scores that followed
            result = 0.85 * result + 0.15 * chance_of(sample[3])
            samples.append((*sample, result))
            result = 1 - result
    return samples


def newton(start: np.ndarray, slope_and_curve, prior: float) -> np.ndarray:
    fitted = start.copy()
    for _ in range(8):
        slope, curve = slope_and_curve(fitted)
        fitted -= 0.7 * np.linalg.solve(
            curve + prior * np.eye(len(start)), slope + prior * (fitted - start)
        )
    return fitted


def fit_scores(samples: list[tuple]) -> np.ndarray:
    quiet = [s for s in samples if KINDS[s[0]].max() < terms.OPEN_FOUR and s[3] < terms.DECIDED]
    x = np.array(
        [np.concatenate([PAIRS[s[0][:, 0]].sum(0), -PAIRS[s[0][:, 1]].sum(0)]) for s in quiet]
    )
    wanted = np.array([s[4] for s in quiet])

    def slope_and_curve(w):
        p = 1 / (1 + np.exp(-np.clip(x @ w, -20, 20)))
        return x.T @ (p - wanted), (x.T * (p * (1 - p) + 0.02)) @ x

    return 3200 * newton(np.array(weights.TO_MOVE + weights.WAITING) / 3200, slope_and_curve, 300)


def fit_ranks(samples: list[tuple]) -> np.ndarray:
    chosen = [s for s in samples if len(s[1]) > 1 and s[2] in s[1] and s[3] > -terms.DECIDED][
        -60_000:
    ]
    classes = np.concatenate([s[0][s[1]] for s in chosen])
    x = np.hstack([PAIRS[classes[:, 0]], PAIRS[classes[:, 1]]]).astype(np.float32)
    wanted = np.concatenate([np.array(s[1]) == s[2] for s in chosen])
    sizes = [len(s[1]) for s in chosen]
    starts = np.cumsum([0, *sizes[:-1]])

    def slope_and_curve(w):
        odds = np.exp(np.clip(x @ w.astype(np.float32), -40, 40))
        p = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        weighted = x * p[:, None]
        means = np.add.reduceat(weighted, starts)
        return x.T @ (p - wanted).astype(np.float32), weighted.T @ x - means.T @ means

    return 200 * newton(np.array(weights.ATTACK + weights.DEFENCE) / 200, slope_and_curve, 30)


def main(seconds: float, saved: Path | None) -> None:
    samples = pickle.loads(saved.read_bytes()) if saved and saved.exists() else []
    with ProcessPoolExecutor() as pool:
        for batch in pool.map(play, [seconds] * (cpu_count() or 1)):
            samples += batch
    if saved:
        saved.write_bytes(pickle.dumps(samples))
    tables = np.split(np.concatenate([fit_scores(samples), fit_ranks(samples)]), 4)
    text = f'"""{weights.__doc__}"""\n\n# fmt: off\n'
    for name, table in zip(("TO_MOVE", "WAITING", "ATTACK", "DEFENCE"), tables, strict=True):
        values = iter(table)
        rows = [
            "    " + " ".join(f"{round(next(values))}," for _ in range(n)) for n in range(12, 0, -1)
        ]
        text += "\n".join([f"{name} = (", *rows, ")\n"])
    Path(weights.__file__).write_text(text)
    print(f"Fitted to {len(samples):,} positions")


if __name__ == "__main__":
    main(float(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else None)
