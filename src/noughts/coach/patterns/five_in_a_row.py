"""The patterns of five in a row.

    four              four marks that one more would make a five
    open four         a four with no gap, which either end would make a five
    open three        three marks that one more would make an open four. With a gap it is broken
    open two          two marks that one more would make an open three
    double four       two fours made by one move, which no one reply blocks
    four-three        a four, and an open three in another direction, made by one move
    double three      two open threes in different directions, made by one move
    unblockable four  in Renju, a four whose block is forbidden

The game's own rules say what a five is. So where an overline does not count, marks that could
only become one are no four, and in Renju three marks are open only if a legal move extends them.
"""

from collections import Counter, defaultdict
from itertools import combinations
from typing import Literal, NamedTuple

from noughts.coach.patterns.marks import Marks
from noughts.rules import cells_in, mask_of

PatternKind = Literal[
    "five",
    "open-four",
    "double-four",
    "unblockable-four",
    "four-three",
    "double-three",
    "four",
    "open-three",
]

WINNING_FOURS: tuple[PatternKind, ...] = "open-four", "double-four", "unblockable-four"
"""These win, unless the opponent can make five first."""


class Row(NamedTuple):
    """A five, a four, an open three or an open two."""

    marks: tuple[int, ...]
    span: tuple[int, ...]
    """The cells from its first mark to its last, with any gap."""
    next_cells: tuple[int, ...]
    """Where one more mark makes a five, an open four or an open three of it."""

    @property
    def step(self) -> int:
        """Its direction, as the difference between neighbouring cells."""
        return self.span[1] - self.span[0]

    @property
    def is_broken(self) -> bool:
        return len(self.span) > len(self.marks)


class Pattern(NamedTuple):
    """What one move makes."""

    kind: PatternKind
    cell: int
    rows: tuple[Row, ...]
    """Each has `cell` among its marks. Fours come before threes."""


def fours(marks: Marks) -> list[Row]:
    """A side's fours. Of several that the same cell would complete, only one is given."""
    return _fours_on(marks, marks.lines_lacking(1))


def open_threes(marks: Marks) -> list[Row]:
    return _open_threes_on(marks, marks.lines_lacking(2))


def pattern_made(marks: Marks, cell: int) -> Pattern | None:
    """The strongest pattern that a move on a free cell makes. A forbidden move makes none."""
    if marks.foul(cell):
        return None
    after = marks.with_move(cell)
    if fives := after.lines_lacking_through(cell, 0):
        return Pattern("five", cell, (_row(after, min(fives), 0),))
    new_fours = _fours_on(after, after.lines_lacking_through(cell, 1))
    if open_fours := [four for four in new_fours if len(four.next_cells) > 1]:
        return Pattern("open-four", cell, (open_fours[0],))
    if len(new_fours) > 1:
        return Pattern("double-four", cell, tuple(new_fours[:2]))
    new_threes = _open_threes_on(after, after.lines_lacking_through(cell, 2))
    three_by_step = {three.step: three for three in new_threes}
    if not new_fours:
        threes = tuple(three_by_step.values())[:2]
        if len(threes) > 1:
            return Pattern("double-three", cell, threes)
        return Pattern("open-three", cell, threes) if threes else None
    (four,) = new_fours
    if after.opponent.foul(four.next_cells[0]):
        return Pattern("unblockable-four", cell, (four,))
    if crossing := [three for step, three in three_by_step.items() if step != four.step]:
        return Pattern("four-three", cell, (four, crossing[0]))
    return Pattern("four", cell, (four,))


def double_threes(marks: Marks) -> list[Pattern]:
    """Every double three that a side could make with its next move."""
    lines = marks.game.lines
    steps_through = {
        (cell, lines[index][1] - lines[index][0])
        for index, gaps in marks.lines_lacking(3).items()
        for cell in cells_in(gaps)
    }
    directions = Counter(cell for cell, _ in steps_through)
    made = (pattern_made(marks, cell) for cell in sorted(directions) if directions[cell] > 1)
    return [pattern for pattern in made if pattern and pattern.kind == "double-three"]


def blocks_of(marks: Marks, three: Row) -> list[int]:
    """The cells in line with one of a side's open threes on which a reply ends that three."""
    game, cells = marks.game, set[int]()
    for index, gaps in marks.lines_lacking_through(three.marks[0], 2).items():
        if set(three.marks) <= set(game.lines[index]):
            cells.update(cells_in(gaps))
    return [cell for cell in sorted(cells) if not is_still_open(marks.with_reply(cell), three)]


def is_still_open(marks: Marks, three: Row) -> bool:
    """Whether the marks of what was an open three are one now."""
    threes = _open_threes_on(marks, marks.lines_lacking_through(three.marks[0], 2))
    return any(other.marks == three.marks for other in threes)


def twos_made(marks: Marks, cell: int) -> list[Row]:
    """The open twos that a move makes: at most one in each direction."""
    after = marks.with_move(cell)
    twos = _open_twos_on(after, after.lines_lacking_through(cell, 3))
    return list({two.step: two for two in twos}.values())


def twos_blocked(marks: Marks, cell: int) -> list[Row]:
    """The opponent's open twos that a move ends: at most one in each direction."""
    before, after = marks.opponent, marks.with_move(cell).opponent
    in_line = {
        marks.theirs & marks.game.line_masks[i] for i in before.lines_lacking_through(cell, 3)
    }
    lines = {
        index: gaps
        for index, gaps in before.lines_lacking(3).items()
        if marks.theirs & marks.game.line_masks[index] in in_line
    }
    lines_left = {index: gaps for index, gaps in lines.items() if not gaps >> cell & 1}
    still_open = {two.marks for two in _open_twos_on(after, lines_left)}
    ended = [two for two in _open_twos_on(before, lines) if two.marks not in still_open]
    return list({two.step: two for two in ended}.values())


def is_win_by_threats(marks: Marks, moves: tuple[int, ...]) -> bool:
    """Whether some moves end in five, and the winner has a four or an open three all along."""
    if len(moves) < 3 or len(moves) % 2 == 0 or (marks.own | marks.theirs) & mask_of(moves):
        return False
    for attack, reply in zip(moves[::2], moves[1::2], strict=False):
        marks = marks.with_move(attack)
        if not marks.winning_cells and not open_threes(marks):
            return False
        marks = marks.with_reply(reply)
    return moves[-1] in marks.winning_cells


def _fours_on(marks: Marks, lines: dict[int, int]) -> list[Row]:
    found, completed_by = [], 0
    for indexes in sorted(_grouped_by_marks(marks, lines), key=len, reverse=True):
        gaps = sum(lines[index] for index in indexes)
        if gaps & ~completed_by:
            found.append(_row(marks, indexes[0], gaps))
            completed_by |= gaps
    return found


def _open_threes_on(marks: Marks, lines: dict[int, int]) -> list[Row]:
    """Three marks are open if two lines of five hold them and have a free cell in common."""
    found = []
    for indexes in _grouped_by_marks(marks, lines):
        shared = sum(lines[first] & lines[second] for first, second in combinations(indexes, 2))
        if extensions := mask_of(cell for cell in cells_in(shared) if _extends(marks, cell)):
            found.append(_row(marks, indexes[0], extensions))
    return found


def _extends(marks: Marks, cell: int) -> bool:
    """Whether a move makes its open four: it is not forbidden, and makes no five instead."""
    return not marks.foul(cell) and not marks.lines_lacking_through(cell, 1)


def _open_twos_on(marks: Marks, lines: dict[int, int]) -> list[Row]:
    found = []
    for indexes in _grouped_by_marks(marks, lines):
        extensions = 0
        for first, second in combinations(indexes, 2):
            for cell in cells_in(lines[first] & lines[second]):
                as_three = {index: lines[index] ^ 1 << cell for index in (first, second)}
                if not marks.foul(cell) and _open_threes_on(marks.with_move(cell), as_three):
                    extensions |= 1 << cell
        if extensions:
            found.append(_row(marks, indexes[0], extensions))
    return found


def _grouped_by_marks(marks: Marks, lines: dict[int, int]) -> list[list[int]]:
    """The indexes of some lines, with those that hold the same marks together."""
    groups = defaultdict(list)
    for index in lines:
        groups[marks.game.line_masks[index] & marks.own].append(index)
    return list(groups.values())


def _row(marks: Marks, line_index: int, next_cells: int) -> Row:
    line = marks.game.lines[line_index]
    own = tuple(cell for cell in line if marks.own >> cell & 1)
    span = line[line.index(own[0]) : line.index(own[-1]) + 1]
    return Row(own, span, tuple(cells_in(next_cells)))
