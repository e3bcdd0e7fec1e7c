# cython: infer_types=True
"""Zobrist keys that are the same for all the mirror images of a position."""

from array import array

from noughts.engine.zobrist import zobrist_keys
from noughts.rules import SIDES, State, cells_in

# Fuller positions seldom meet their mirror images, so they are not worth the time to mirror.
_MOST_MARKS_MIRRORED = 8


class SymmetricKeys:
    """It follows one position. Marks are removed in the reverse of the order they were placed."""

    def __init__(self, state: State) -> None:
        game, keys = state.game, zobrist_keys()
        symmetries = [list(range(game.size))]
        if state.mark_count <= _MOST_MARKS_MIRRORED:
            symmetries += game.symmetries()
        self.symmetry_count = len(symmetries)
        # From `(2 * cell + side) * symmetry_count`: the key of a mark's image under each symmetry.
        self.mark_keys = array("q", [
            keys[2 * symmetry[cell] + side]
            for cell in range(game.size)
            for side in range(2)
            for symmetry in symmetries
        ])  # fmt: skip
        # The key of each image of the position. The first is the position itself.
        self.image_keys = array("q", [0]) * self.symmetry_count
        self.mark_count = 0
        for side, name in enumerate(SIDES):
            for cell in cells_in(state.marks_of(name)):
                self.place(cell, side)

    def place(self, cell: int, side: int) -> None:
        self._toggle(cell, side)
        self.mark_count += 1

    def remove(self, cell: int, side: int) -> None:
        self.mark_count -= 1
        self._toggle(cell, side)

    def mirrors_next_move(self) -> bool:
        """Whether two different moves can lead to the same key."""
        return self.mark_count < _MOST_MARKS_MIRRORED

    def key_after(self, cell: int, side: int) -> int:
        """The key of the position after a move, which is the least of its images' keys."""
        start = (2 * cell + side) * self.symmetry_count
        least = self.image_keys[0] ^ self.mark_keys[start]
        for image in range(1, self._image_count()):
            least = min(least, self.image_keys[image] ^ self.mark_keys[start + image])
        return least

    def _toggle(self, cell: int, side: int) -> None:
        start = (2 * cell + side) * self.symmetry_count
        for image in range(self._image_count()):
            self.image_keys[image] ^= self.mark_keys[start + image]

    def _image_count(self) -> int:
        return self.symmetry_count if self.mirrors_next_move() else 1
