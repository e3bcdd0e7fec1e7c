"""Finds X's forbidden moves, as the Renju International Federation defines them.

    five            exactly five marks with no gap. A move that makes one is never forbidden
    overline        six or more marks with no gap
    four            four marks that one more would make a five
    straight four   a four with no gap, which either end would make a five
    three           three marks that one more would make a straight four, by a move that is
                    not forbidden and makes no five

A move is forbidden if it makes an overline, two fours or two threes. The definition of a three is
recursive, and each step of it adds a mark, so it ends.
"""

from functools import lru_cache

from noughts.i18n import Message
from noughts.rules.foul import Foul
from noughts.rules.game import Game
from noughts.rules.state import cells_in, mask_of

_NAMES = {
    "overline": Message("foul-overline", "an overline"),
    "double-four": Message("foul-double-four", "a double four"),
    "double-three": Message("foul-double-three", "a double three"),
}

_Span = tuple[int, int, int]
"""A place where a five or a straight four could be, as three masks: its cells, the cells on which
a mark of X would spoil it, and those on which a mark of O would. A plain tuple unpacks fastest."""


class FoulFinder:
    def __init__(self, game: Game) -> None:
        """`game` has the lines of five, and the cells that would make each too long."""
        self._board_mask = game.board_mask
        self._fives: list[list[_Span]] = [[] for _ in range(game.size)]
        self._straight_fours: list[list[_Span]] = [[] for _ in range(game.size)]
        self._starts_by_step: dict[int, int] = {}
        """For each direction, a mask of the cells at which a line of five starts."""
        beyond = dict(zip(game.lines, game.overline_masks, strict=True))
        for line, cells in zip(game.lines, game.line_masks, strict=True):
            step = line[1] - line[0]
            self._starts_by_step[step] = self._starts_by_step.get(step, 0) | 1 << line[0]
            for cell in line:
                self._fives[cell].append((cells, beyond[line], cells))
            # A straight four is what two neighbouring lines of five share.
            if (following := tuple(cell + step for cell in line)) in beyond:
                ends = 1 << line[0] | 1 << following[-1]
                four = cells & ~ends, beyond[line] | beyond[following], cells | ends
                for cell in line[1:]:
                    self._straight_fours[cell].append(four)

    # A record is often replayed again at once, and many games share an opening.
    @lru_cache(maxsize=1024)  # noqa: B019
    def forbidden_mask(self, x: int, o: int) -> int:
        """Every cell that X may not play."""
        forbidden = 0
        for cell in cells_in(self._candidates(x, o)):
            if self._broken_rule(x, o, cell):
                forbidden |= 1 << cell
        return forbidden

    def foul(self, x: int, o: int, cell: int) -> Foul | None:
        """The rule that X would break by playing on a free cell, if any."""
        if not (broken := self._broken_rule(x, o, cell)):
            return None
        kind, lines = broken
        return Foul(kind, _NAMES[kind], tuple(sorted(tuple(cells_in(line)) for line in lines)))

    def _broken_rule(self, x: int, o: int, cell: int) -> tuple[str, set[int]] | None:
        """The kind of foul, and a mask of the marks of each of its lines."""
        x |= 1 << cell
        # The two lines of five that hold a straight four have the same marks, so it counts once.
        fours, overlines = set(), []
        for cells, without_x, _ in self._fives[cell]:
            if (marks := x & cells).bit_count() < 4:
                continue
            if marks == cells:
                if not x & without_x:
                    return None
                overlines.append(marks | x & without_x)
            elif not o & cells and not x & without_x:
                fours.add(marks)
        if overlines:
            return "overline", _joined(overlines)
        if len(fours) > 1:
            return "double-four", fours
        threes = self._threes(x, o, cell)
        return ("double-three", threes) if len(threes) > 1 else None

    def _threes(self, x: int, o: int, cell: int) -> set[int]:
        """The threes through X's mark on `cell`. A single one may be left out."""
        ways = [
            (marks, (cells ^ marks).bit_length() - 1)
            for cells, without_x, without_o in self._straight_fours[cell]
            if (marks := x & cells).bit_count() == 3 and not o & without_o and not x & without_x
        ]
        if len({marks for marks, _ in ways}) < 2:
            return set()
        threes = set()
        for marks, fourth in ways:
            if marks not in threes and self._may_straighten(x, o, fourth):
                threes.add(marks)
        return threes

    def _may_straighten(self, x: int, o: int, cell: int) -> bool:
        """Whether a move that makes a straight four counts as one."""
        return not self._makes_five(x, cell) and not self._broken_rule(x, o, cell)

    def _makes_five(self, x: int, cell: int) -> bool:
        x |= 1 << cell
        return any(x & cells == cells and not x & beyond for cells, beyond, _ in self._fives[cell])

    def _candidates(self, x: int, o: int) -> int:
        """A mask of the few free cells that might be forbidden.

        It examines every line of a direction at once. After a shift by `n * step`, the bit of each
        cell says what is `n` cells further along.
        """
        free = self._board_mask ^ (x | o)
        candidates = makes_three = makes_four = 0
        for step, starts in self._starts_by_step.items():
            x1, x2, x3, x4 = x >> step, x >> 2 * step, x >> 3 * step, x >> 4 * step
            both_near, both_far, any_near, any_far = x1 & x2, x3 & x4, x1 | x2, x3 | x4
            o_pairs = o | o >> step
            unblocked = starts & ~(o_pairs | o_pairs >> 2 * step | o >> 4 * step)
            # The lines with no O, and at least two marks of X on their last four cells.
            twos = unblocked & (both_near | both_far | any_near & any_far)
            if not twos:
                continue
            if open_twos := twos & free & free >> 5 * step:
                pairs = (open_twos | open_twos << step) << step
                cells = pairs | pairs << 2 * step
                candidates |= makes_three & cells
                makes_three |= cells
            # An overline, like two fours, is on two lines that already have three marks.
            if threes := twos & (x | both_near & any_far | both_far & any_near):
                for distance in range(0, 5 * step, step):
                    cells = threes << distance
                    candidates |= makes_four & cells
                    makes_four |= cells
        return candidates & free


def _joined(runs: list[int]) -> set[int]:
    """Join the runs that are parts of one longer run. Those that only cross share one cell."""
    return {
        mask_of({cell for part in runs if (part & run).bit_count() > 1 for cell in cells_in(part)})
        for run in runs
    }
