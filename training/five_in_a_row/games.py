"""Self-play games, and the files that keep them between runs."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

GAME_SHARES = {"gomoku": 48, "gomoku-exact": 16, "renju": 28, "12x12": 4, "9x9": 4}
"""The per cent of self-play that each game gets. None is larger than 15x15."""
KEYS = list(GAME_SHARES)


class Ply(NamedTuple):
    played: int
    best: int
    """The search's choice, which an exploring move differs from. In the opening it is -1."""
    score: int
    """The search's score for the mover."""


class SelfPlayGame(NamedTuple):
    key: str
    plies: list[Ply]


def save_games(path: Path, games: list[SelfPlayGame]) -> None:
    plies = np.array([ply for game in games for ply in game.plies], dtype=np.int16)
    np.savez_compressed(
        path,
        keys=np.array([KEYS.index(game.key) for game in games], dtype=np.uint8),
        lengths=np.array([len(game.plies) for game in games]),
        columns=plies.T.copy(),  # A column compresses better than a row.
    )


def load_games(path: Path) -> list[SelfPlayGame]:
    with np.load(path) as saved:
        plies = np.split(saved["columns"].T, np.cumsum(saved["lengths"])[:-1])
        return [
            SelfPlayGame(KEYS[key], list(map(Ply._make, rows.tolist())))
            for key, rows in zip(saved["keys"], plies, strict=True)
        ]
