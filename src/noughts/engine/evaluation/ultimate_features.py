# cython: infer_types=True
"""What Ultimate's network is told about one small board, from the side of the player to move.

A feature is a fact that is true or false. An open board has these, by number:

     0..17   a place holds the mover's mark, or the opponent's
    18..35   a mark on a place would take the board, for the mover or for the opponent
    36..53   a mark on a place would threaten to take it, likewise
    54..69   the fewest marks that each side needs, from one to three or "no line is left"
    70..73   the board has just one, two, three or four free places

A closed board has only one of these, since its marks no longer matter:

    74..76   the mover has won it, the opponent has, or it is drawn

The target, which is the board that the mover has been sent to, also has these:

    77       it is the target
    78..86   a place is free
    87..95   a mark on a place would take the board for the mover
"""

from array import array

from noughts.engine import bits

FEATURES_PER_BOARD = 96

_MARKS = 0
_TAKING = 18
_THREATENING = 36
_MARKS_NEEDED = 54
_FEW_FREE = 70
_WON = 74
_LOST = 75
_DRAWN = 76
_TARGET = 77
_TARGET_FREE = 78
_TARGET_TAKING = 87

_ALL_NINE = 0o777
_NO_LINE_LEFT = 4
_MOST_FEW_FREE = 4


class SmallBoardFeatures:
    """Each `list_` method writes features at the start of `listed`, and returns how many."""

    def __init__(self) -> None:
        # Each octal digit is a row of the board.
        self.lines = array("i", [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124])
        self.listed = array("i", [0]) * FEATURES_PER_BOARD
        self.count = 0

    def list_board(self, own: int, theirs: int) -> int:
        self.count = 0
        own_needed = self._marks_needed(own, theirs)
        their_needed = self._marks_needed(theirs, own)
        free_count = 9 - bits.popcount(own | theirs)
        if own_needed == 0:
            self._add(_WON)
        elif their_needed == 0:
            self._add(_LOST)
        elif free_count == 0:
            self._add(_DRAWN)
        else:
            self._add_places(_MARKS, own | theirs << 9)
            self._add_places(_TAKING, self._missing(own, theirs, 1))
            self._add_places(_TAKING + 9, self._missing(theirs, own, 1))
            self._add_places(_THREATENING, self._missing(own, theirs, 2))
            self._add_places(_THREATENING + 9, self._missing(theirs, own, 2))
            self._add(_MARKS_NEEDED + _NO_LINE_LEFT * (own_needed - 1) + their_needed - 1)
            if free_count <= _MOST_FEW_FREE:
                self._add(_FEW_FREE + free_count - 1)
        return self.count

    def list_target(self, own: int, theirs: int) -> int:
        """The further features of an open board that is the target."""
        self.count = 0
        self._add(_TARGET)
        self._add_places(_TARGET_FREE, _ALL_NINE ^ own ^ theirs)
        self._add_places(_TARGET_TAKING, self._missing(own, theirs, 1))
        return self.count

    def _marks_needed(self, marks: int, blockers: int) -> int:
        fewest = _NO_LINE_LEFT
        for index in range(8):
            if not self.lines[index] & blockers:
                fewest = min(fewest, bits.popcount(self.lines[index] & ~marks))
        return fewest

    def _missing(self, marks: int, blockers: int, needed: int) -> int:
        """The free places of the lines that a side can complete with just `needed` more marks."""
        places = 0
        for index in range(8):
            missing = self.lines[index] & ~marks
            if not missing & blockers and bits.popcount(missing) == needed:
                places |= missing
        return places

    def _add_places(self, first_feature: int, places: int) -> None:
        while places:
            self._add(first_feature + bits.lowest(places))
            places &= places - 1

    def _add(self, feature: int) -> None:
        self.listed[self.count] = feature
        self.count += 1
