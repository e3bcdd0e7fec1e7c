"""Turns self-play games into the network's inputs and targets."""

from typing import NamedTuple

import numpy as np

from noughts.engine import chance_of, engine_for, scores
from noughts.engine.evaluation.flat_board import FlatBoard
from noughts.engine.evaluation.line_network import LineNetwork
from noughts.engine.evaluation.line_network_weights import released_weights
from noughts.rules import SIDES, game_for
from training.five_in_a_row.games import KEYS, Ply, SelfPlayGame

WIDTH = 15
"""A smaller board stands in the corner of one this wide, whose other cells count as taken."""

# A position's target is this much of the next one's, and the rest is its own score: TD(lambda).
TD_LAMBDA = 0.85
NO_MOVE = -100  # PyTorch's cross-entropy leaves out a sample with this target.


class Samples(NamedTuple):
    """Each array has an entry for each position. PyTorch's tensors serve as well."""

    rows: np.ndarray
    """The eight embedding rows of each cell."""
    kinds: np.ndarray
    """`2 * index of the game + side to move`."""
    chances: np.ndarray
    moves: np.ndarray


class _Replay:
    def __init__(self, key: str) -> None:
        game = game_for(key)
        engine = engine_for(game)
        self.board: FlatBoard = engine.pattern_board(game.start)
        self.heads = engine.network_heads(game)
        weights = released_weights()  # The inputs are the same with any weights.
        self._network = LineNetwork(self.board, weights, self.heads, vectors=True)
        width = game.layout.width
        self.places = np.array(
            [WIDTH * (cell // width) + cell % width for cell in range(game.size)]
        )
        self._squares = np.zeros(WIDTH * WIDTH, dtype=int)  # Square 0 is off the board.
        self._squares[self.places] = self.board.squares

    def rows(self) -> np.ndarray:
        return np.frombuffer(self._network.input_rows(), np.int16).reshape(-1, 8)[self._squares]


def empty_boards() -> tuple[np.ndarray, np.ndarray]:
    """For each kind of sample, the rows of its empty board, and its head."""
    rows, heads = [], []
    for key in KEYS:
        for side, name in enumerate(SIDES):
            replay = _Replay(key)
            replay.board.set_up(game_for(key).open_state(0, 0, name))
            rows.append(replay.rows())
            heads.append(replay.heads[side])

    return np.stack(rows), np.array(heads)


def samples_of(games: list[SelfPlayGame]) -> Samples:
    rows, kinds, chances, moves = [], [], [], []
    for game in games:
        replay = _Replay(game.key)
        for ply, chance in zip(game.plies, _target_chances(game.plies), strict=True):
            # Where five can be made, the search does not ask the network.
            if ply.best >= 0 and not replay.board.has_five_threat():
                rows.append(replay.rows())
                kinds.append(2 * KEYS.index(game.key) + replay.board.turn)
                chances.append(chance)
                moves.append(replay.places[ply.best] if ply.score > -scores.DECIDED else NO_MOVE)
            replay.board.play_cell(ply.played)
    return Samples(
        np.array(rows, np.int16).reshape(-1, WIDTH * WIDTH, 8),
        np.array(kinds, np.int64),
        np.array(chances, np.float32),
        np.array(moves, np.int64),
    )


def _target_chances(plies: list[Ply]) -> list[float]:
    """What followed an exploring move says nothing about the position before it."""
    targets: list[float] = []
    for ply in reversed(plies):
        target = chance_of(ply.score)
        if targets and ply.played == ply.best and abs(ply.score) < scores.DECIDED:
            target += TD_LAMBDA * (1 - targets[-1] - target)
        targets.append(target)
    return targets[::-1]
