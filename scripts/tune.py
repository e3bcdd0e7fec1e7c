"""Fits the weights of Gomoku's shapes to the engine's own games, and rewrites weights.py.

    uv run --all-extras scripts/tune.py SECONDS [SAMPLES.pickle]

The evaluation is fitted to the games' results by logistic regression, as in Texel tuning. The move
ordering is fitted to the moves that the search chose, by softmax regression. Each round starts
from the weights as they are. The pickle gathers samples over several rounds.
"""

import pickle
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from os import cpu_count
from pathlib import Path
from random import Random

import numpy as np

from noughts.engine import Budget, best_move, chance_of, scores, search_for
from noughts.engine.evaluation import line_shapes, patterns, threats, weights
from noughts.engine.evaluation.flat_board import FlatBoard
from noughts.engine.search.analysis import SCORE_PER_LOG_ODDS
from noughts.rules import State, game_for

GAME = game_for("gomoku")

# Self-play. Now and then a random one of the first few moves is played, so that games vary.
NODES_PER_MOVE = 12_000
MOST_MARKS = 90
EXPLORATION_RATE = 0.04
EXPLORED_MOVES = 6
CANDIDATE_MOVES = 40
# A position's target is this much of the next one's, and the rest is its own score: TD(lambda).
TD_LAMBDA = 0.85

# Fitting. A prior is the strength of the pull towards the weights that a round starts from.
NEWTON_STEPS = 8
NEWTON_STEP_SIZE = 0.7
EVALUATION_PRIOR = 300
ORDERING_PRIOR = 30
LEAST_CURVATURE = 0.02
MOST_ORDERING_SAMPLES = 60_000
EVALUATION_WEIGHT_PER_LOG_ODDS = 16 * SCORE_PER_LOG_ODDS  # These weights are in sixteenths.
ORDERING_WEIGHT_PER_LOG_ODDS = 200

THREAT_BY_PATTERN = np.array([patterns.flat_threat(shapes) for shapes in patterns.FLAT_PATTERNS])
# For each pattern, how often it holds each pair of shapes.
PAIR_COUNTS = np.array(
    [
        np.bincount(patterns.shape_pairs_in(shapes), minlength=len(patterns.SHAPE_PAIRS))
        for shapes in patterns.FLAT_PATTERNS
    ],
    dtype=np.float32,
)
PAIR_COUNTS[:, 0] = 0  # Two dead lines weigh nothing.


@dataclass(frozen=True)
class Sample:
    """One position from self-play, as the side to move sees it."""

    cell_patterns: np.ndarray
    """A row for each cell: the mover's pattern, and then the opponent's."""
    candidates: list[int]
    best_move: int
    score: int
    target: float
    """The share of the points that the evaluation should predict."""


def random_opening(rng: Random) -> State:
    """Two to six stones, within three cells of a point that is clear of the edges."""
    width, state = GAME.layout.width, GAME.start
    middle = width * rng.randint(3, width - 4) + rng.randint(3, width - 4)
    near = [middle + width * row + column for row in range(-3, 4) for column in range(-3, 4)]
    for cell in rng.sample(near, rng.randint(2, 6)):
        state = state.after(cell)
    return state


def cell_patterns_of(state: State) -> np.ndarray:
    board = FlatBoard(state)
    x_then_o = np.array(board.patterns).reshape(-1, 2)[board.squares]
    return x_then_o if state.turn == "X" else x_then_o[:, ::-1]


def play_game(rng: Random) -> list[Sample]:
    state, score, samples = random_opening(rng), 0, []
    while abs(score) < scores.DECIDED and not state.outcome and state.mark_count < MOST_MARKS:
        search = search_for(state, Budget(nodes=NODES_PER_MOVE))
        moves = search.moves()
        cell, score = best_move(search, moves)
        candidates = moves[:CANDIDATE_MOVES]
        samples.append(Sample(cell_patterns_of(state), candidates, cell, score, chance_of(score)))
        if rng.random() < EXPLORATION_RATE:
            cell = rng.choice(moves[:EXPLORED_MOVES])
        state = state.after(cell)

    blended, later_target = [], chance_of(score)
    for sample in reversed(samples):
        target = TD_LAMBDA * later_target + (1 - TD_LAMBDA) * sample.target
        blended.append(replace(sample, target=target))
        later_target = 1 - target
    return blended


def self_play(seconds: float) -> list[Sample]:
    rng, deadline, samples = Random(), time.monotonic() + seconds, []
    while time.monotonic() < deadline:
        samples += play_game(rng)
    return samples


def minimise(
    start: np.ndarray,
    gradient_and_hessian: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]],
    prior: float,
) -> np.ndarray:
    """Damped Newton's method, with an L2 penalty on the distance from `start`."""
    fitted = start.copy()
    for _ in range(NEWTON_STEPS):
        gradient, hessian = gradient_and_hessian(fitted)
        fitted -= NEWTON_STEP_SIZE * np.linalg.solve(
            hessian + prior * np.eye(len(start)), gradient + prior * (fitted - start)
        )
    return fitted


def fit_evaluation(samples: list[Sample]) -> np.ndarray:
    """TO_MOVE and then WAITING, fitted to the positions in which nothing is forced."""
    quiet = [
        sample
        for sample in samples
        if THREAT_BY_PATTERN[sample.cell_patterns].max() < threats.OPEN_FOUR
        and sample.score < scores.DECIDED
    ]
    totals = np.array([PAIR_COUNTS[sample.cell_patterns].sum(0) for sample in quiet])
    features = np.hstack([totals[:, 0], -totals[:, 1]])
    targets = np.array([sample.target for sample in quiet])

    def gradient_and_hessian(fitted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        predicted = 1 / (1 + np.exp(-np.clip(features @ fitted, -20, 20)))
        curvature = predicted * (1 - predicted) + LEAST_CURVATURE
        return features.T @ (predicted - targets), (features.T * curvature) @ features

    start = np.array(weights.TO_MOVE + weights.WAITING) / EVALUATION_WEIGHT_PER_LOG_ODDS
    return EVALUATION_WEIGHT_PER_LOG_ODDS * minimise(start, gradient_and_hessian, EVALUATION_PRIOR)


def fit_ordering(samples: list[Sample]) -> np.ndarray:
    """ATTACK and then DEFENCE, fitted to the positions in which the choice of move mattered."""
    choices = [
        sample
        for sample in samples
        if len(sample.candidates) > 1
        and sample.best_move in sample.candidates
        and sample.score > -scores.DECIDED
    ][-MOST_ORDERING_SAMPLES:]
    # There is a row for each candidate move, and a position's rows are adjacent.
    rows = np.concatenate([sample.cell_patterns[sample.candidates] for sample in choices])
    features = np.hstack([PAIR_COUNTS[rows[:, 0]], PAIR_COUNTS[rows[:, 1]]])
    chosen = np.concatenate([np.array(sample.candidates) == sample.best_move for sample in choices])
    row_counts = [len(sample.candidates) for sample in choices]
    first_rows = np.cumsum([0, *row_counts[:-1]])

    def gradient_and_hessian(fitted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        odds = np.exp(np.clip(features @ fitted.astype(np.float32), -40, 40))
        predicted = odds / np.repeat(np.add.reduceat(odds, first_rows), row_counts)
        weighted = features * predicted[:, None]
        means = np.add.reduceat(weighted, first_rows)
        gradient = features.T @ (predicted - chosen).astype(np.float32)
        return gradient, weighted.T @ features - means.T @ means

    start = np.array(weights.ATTACK + weights.DEFENCE) / ORDERING_WEIGHT_PER_LOG_ODDS
    return ORDERING_WEIGHT_PER_LOG_ODDS * minimise(start, gradient_and_hessian, ORDERING_PRIOR)


def weights_source(tables: list[np.ndarray]) -> str:
    text = f'"""{weights.__doc__}"""\n\n# fmt: off\n'
    for name, table in zip(("TO_MOVE", "WAITING", "ATTACK", "DEFENCE"), tables, strict=True):
        values = iter(table)
        rows = [
            "    " + " ".join(f"{round(next(values))}," for _ in range(length))
            for length in range(len(line_shapes.SHAPES), 0, -1)
        ]
        text += "\n".join([f"{name} = (", *rows, ")\n"])
    return text


def main(seconds: float, saved: Path | None) -> None:
    samples = pickle.loads(saved.read_bytes()) if saved and saved.exists() else []
    with ProcessPoolExecutor() as pool:
        for batch in pool.map(self_play, [seconds] * (cpu_count() or 1)):
            samples += batch
    if saved:
        saved.write_bytes(pickle.dumps(samples))
    tables = [*np.split(fit_evaluation(samples), 2), *np.split(fit_ordering(samples), 2)]
    Path(weights.__file__).write_text(weights_source(tables))
    print(f"Fitted to {len(samples):,} positions")


if __name__ == "__main__":
    main(float(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else None)
