"""Turns positions into the arrays that an agent sees."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from noughts.rules import Game, Side, State, other_side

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
        self._mark_planes = 2 + 2 * self._ages
        self._shows_open_boards = version >= 2 and game.last_move_matters
        self._panels = len(game.layout.panels)
        board = game.layout.height, game.layout.width, self._mark_planes + self._shows_open_boards
        self.shape = (self._panels, *board) if self._panels > 1 else board

    def observe(self, state: State, side: Side) -> tuple[Planes, LegalMoves]:
        """The position as `side` sees it, and which moves are legal for the side to move."""
        planes, legal = self._unpack(self._masks(state, side))
        return planes[0], legal[0]

    def observe_all(self, states: Sequence[State]) -> tuple[Planes, LegalMoves]:
        """`observe` for the side to move in each position, stacked."""
        return self._unpack([mask for state in states for mask in self._masks(state, state.turn)])

    def _masks(self, state: State, side: Side) -> list[int]:
        """The legal moves, and then each plane of marks."""
        own, other = (state.x, state.o) if side == "X" else (state.o, state.x)
        masks = [state.legal_mask, own, other]
        if self._ages:
            orders = state.marks_in_order(side), state.marks_in_order(other_side(side))
            for age in range(1, self._ages + 1):
                masks += [1 << order[-age] if age <= len(order) else 0 for order in orders]
        return masks

    def _unpack(self, masks: list[int]) -> tuple[Planes, LegalMoves]:
        """`masks` is the result of `_masks` for one position after another."""
        cells = self.game.size
        length = (cells + 7) // 8
        packed = b"".join([mask.to_bytes(length, "little") for mask in masks])
        by_mask = np.frombuffer(packed, np.uint8).reshape(-1, 1 + self._mark_planes, length)
        bits = np.unpackbits(by_mask, axis=2, count=cells, bitorder="little")
        count, legal = len(bits), bits[:, 0].astype(np.bool_)
        planes = np.empty((count, cells, self.shape[-1]), np.int8)
        for plane in range(self._mark_planes):
            planes[:, :, plane] = bits[:, 1 + plane]
        if self._shows_open_boards:
            is_open = legal.reshape(count, self._panels, -1).any(axis=2)
            planes[:, :, -1] = is_open.repeat(cells // self._panels, axis=1)
        return planes.reshape(count, *self.shape), legal
