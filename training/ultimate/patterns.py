"""Turns the patterns of self-play into the network's inputs, and mirrors them.

A pattern is a number for one small board. Its ternary digits are the places, with 1 for the mover's
mark and 2 for the opponent's. A tenth digit is 1 if the board is the target.
"""

from functools import cache

import torch
from torch import Tensor

from noughts.engine.evaluation.ultimate_features import SmallBoardFeatures

ARRANGEMENTS = 3**9
_LIST_LENGTH = 64


def _digits() -> Tensor:
    return torch.arange(ARRANGEMENTS)[:, None] // 3 ** torch.arange(9) % 3


@cache
def feature_lists() -> Tensor:
    """By pattern: the numbers of the board's features, and then -1."""
    features, place_bits = SmallBoardFeatures(), 2 ** torch.arange(9)
    own_marks, their_marks = (((_digits() == side) * place_bits).sum(1) for side in (1, 2))
    table = torch.full((2, ARRANGEMENTS, _LIST_LENGTH), -1, dtype=torch.int8).numpy()
    for pattern, marks in enumerate(zip(own_marks.tolist(), their_marks.tolist(), strict=True)):
        listed = list(features.listed[: features.list_board(*marks)])
        table[0, pattern, : len(listed)] = listed
        listed += features.listed[: features.list_target(*marks)]
        table[1, pattern, : len(listed)] = listed
    return torch.from_numpy(table).flatten(0, 1)


class Symmetries:
    """The eight ways to turn or mirror a position. Each moves boards and their places alike."""

    def __init__(self) -> None:
        square = torch.arange(9).view(3, 3)
        turned = [grid.rot90(turns) for grid in (square, square.T) for turns in range(4)]
        sources = torch.stack(turned).flatten(1)
        images = (_digits()[:, sources] * 3 ** torch.arange(9)).sum(2).T
        self._boards = sources
        self._cells = (9 * sources[:, :, None] + sources[:, None, :]).flatten(1)
        self._patterns = torch.cat([images, images + ARRANGEMENTS], 1)

    def shuffle(self, patterns: Tensor, by_cell: Tensor) -> tuple[Tensor, Tensor]:
        """Apply a random symmetry to each row."""
        chosen = torch.randint(8, (len(patterns),))
        moved = patterns.gather(1, self._boards[chosen]).long()
        return self._patterns[chosen[:, None], moved], by_cell.gather(1, self._cells[chosen])
