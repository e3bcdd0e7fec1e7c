"""Turns positions into the arrays that an agent sees."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from noughts.rules import Game, Side, State, mask_of, other_side

Planes = NDArray[np.int8]
LegalMoves = NDArray[np.bool_]

VERSIONS = 1, 2


class Encoder:
    """An observation has these planes for each cell, in this order:

    - the agent's own marks, and the other side's;
    - where marks vanish, a pair like that for each age of mark, the newest first;
    - from version 2, where the last move decides the open boards, the cells of those boards.
    """

    def __init__(self, game: Game, version: int) -> None:
        if version not in VERSIONS:
            raise ValueError(f"the observation's version is 1 or 2, not {version!r}")
        self.game, self.version = game, version
        self._ages = game.most_marks or 0
        self._boards = _panel_masks(game) if version >= 2 and game.last_move_matters else []
        layout, planes = game.layout, 2 + 2 * self._ages + bool(self._boards)
        board = layout.height, layout.width, planes
        self.shape = (len(layout.panels), *board) if len(layout.panels) > 1 else board
        self._mask_bytes = (game.size + 7) // 8
        cells, masks = np.ogrid[: game.size, 1 : planes + 1]
        self._bit_indexes = (8 * self._mask_bytes * masks + cells).reshape(self.shape)
        """Where each element of an observation is among a position's unpacked bits."""

    def observe(self, state: State, side: Side) -> tuple[Planes, LegalMoves]:
        """The position as `side` sees it, and which moves are legal for the side to move."""
        bits = self._unpack(self._masks(state, side))
        return bits.take(self._bit_indexes), bits[: self.game.size].astype(np.bool_)

    def observe_all(self, states: Sequence[State]) -> tuple[Planes, LegalMoves]:
        """`observe` for the side to move in each position, stacked."""
        masks = [mask for state in states for mask in self._masks(state, state.turn)]
        bits = self._unpack(masks).reshape(len(states), -1)
        return bits.take(self._bit_indexes, axis=1), bits[:, : self.game.size].astype(np.bool_)

    def _masks(self, state: State, side: Side) -> list[int]:
        """The legal moves, and then each plane."""
        legal = state.legal_mask
        masks = [legal, state.x, state.o] if side == "X" else [legal, state.o, state.x]
        if self._ages:
            orders = state.marks_in_order(side), state.marks_in_order(other_side(side))
            for age in range(1, self._ages + 1):
                masks += [1 << order[-age] if age <= len(order) else 0 for order in orders]
        if self._boards:
            masks.append(sum([board for board in self._boards if board & legal]))
        return masks

    def _unpack(self, masks: list[int]) -> NDArray[np.int8]:
        """The bits of one mask after another, each padded to whole bytes."""
        packed = b"".join([mask.to_bytes(self._mask_bytes, "little") for mask in masks])
        return np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").view(np.int8)


def _panel_masks(game: Game) -> list[int]:
    cells = game.layout.width * game.layout.height
    return [mask_of(range(first, first + cells)) for first in range(0, game.size, cells)]
