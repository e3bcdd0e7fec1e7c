"""Finds wins in which every move threatens to complete a line, so that every reply is forced.

In five in a row this is a run of fours, which the literature calls VCF. A fork is a run of one
move. The search is small, so that a reason costs little: a run that it finds is a certain win,
but it may miss a long one.
"""

from collections import defaultdict
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from noughts.coach.patterns.marks import Marks
from noughts.rules import cells_in, mask_of

_MOST_NODES = 80
_ANY_CELL = -1


class ForcingRun(NamedTuple):
    moves: tuple[int, ...]
    """Both sides' moves. The last is the attacker's, and no legal reply stops all its threats."""

    @property
    def attacks(self) -> tuple[int, ...]:
        return self.moves[::2]

    def marks_at_end(self, marks: Marks) -> Marks:
        """The attacker's marks after the run, given those before it."""
        for cell in self.attacks:
            marks = marks.with_move(cell)
        for cell in self.moves[1::2]:
            marks = marks.with_reply(cell)
        return marks

    def lines(self, marks: Marks) -> tuple[tuple[int, ...], ...]:
        """The lines that its moves threaten, in order, given the attacker's marks before it."""
        found: list[tuple[int, ...]] = []
        for end in range(0, len(self.moves), 2):
            after = ForcingRun(self.moves[: end + 1]).marks_at_end(marks)
            found += (marks.game.lines[i] for i in after.lines_lacking_through(self.moves[end], 1))
        return tuple(found)


class _Node(NamedTuple):
    """A position with the attacker to move. Nodes are searched in the order of their fields."""

    fresh_starts: int
    """How many of the attacks did not build on the one before."""
    length: int
    moves: tuple[int, ...]
    marks: Marks
    earlier_lines: dict[int, int]
    """The lines that lacked two marks before the last attack."""


@lru_cache(maxsize=64)
def find_run(marks: Marks, first: int | None = None, within: int = _ANY_CELL) -> ForcingRun | None:
    """A short forcing run for a side that is to move and cannot complete a line at once.

    It starts at `first`, if that is given, and attacks only on the cells of the mask `within`.
    """
    if marks.winning_cells:
        return None
    queue, seen = [_Node(0, 0, (), marks, marks.lines_lacking(2))], set()
    for _ in range(_MOST_NODES):
        if not queue:
            break
        node = heappop(queue)
        lines, defender = _lines_lacking_two(node), node.marks.opponent
        allowed = within & _cells_that_do_not_lose(node)
        if first is not None and not node.moves:
            allowed &= 1 << first
        for cell, targets in _threats(lines, allowed).items():
            if node.marks.foul(cell):
                continue
            reply = targets.bit_length() - 1
            if targets.bit_count() > 1 or defender.with_reply(cell).foul(reply):
                return ForcingRun((*node.moves, cell))
            later = node.marks.with_move(cell).with_reply(reply)
            if (later.own, later.theirs) not in seen:
                seen.add((later.own, later.theirs))
                fresh_starts = node.fresh_starts
                if node.moves and (1 << cell | targets) in node.earlier_lines.values():
                    fresh_starts += 1
                moves = (*node.moves, cell, reply)
                heappush(queue, _Node(fresh_starts, len(moves), moves, later, lines))
    return None


def run_along(marks: Marks, moves: tuple[int, ...]) -> ForcingRun | None:
    """The forcing run with which some moves begin, if they begin with one. It may be long."""
    for ply in range(0, len(moves), 2):
        attack = moves[ply]
        if (marks.own | marks.theirs) >> attack & 1 or marks.foul(attack):
            break
        if find_run(marks, attack, 1 << attack):
            return ForcingRun(moves[: ply + 1])
        reply = forced_reply(marks, attack)
        if reply is None or moves[ply + 1 : ply + 2] != (reply,):
            break
        marks = marks.with_move(attack).with_reply(reply)
    return None


def run_on_cells_of(marks: Marks, run: ForcingRun) -> ForcingRun | None:
    """A run from another position, or one on some of its cells, if that wins in this position."""
    return run_along(marks, run.moves) or find_run(marks, within=mask_of(run.attacks))


def forced_reply(marks: Marks, cell: int) -> int | None:
    """The block that a move forces, if it makes one threat and leaves the opponent none."""
    after = marks.with_move(cell)
    if len(after.winning_cells) != 1 or after.opponent.winning_cells:
        return None
    return after.winning_cells[0]


def _lines_lacking_two(node: _Node) -> dict[int, int]:
    if not node.moves:
        return node.earlier_lines
    game, side, own, theirs = node.marks
    taken, overlines = own | theirs, game.overline_masks_of(side)
    kept = {
        index: gaps
        for index, gaps in node.earlier_lines.items()
        if not gaps & taken and not overlines[index] & own
    }
    return kept | node.marks.lines_lacking_through(node.moves[-2], 2)


def _cells_that_do_not_lose(node: _Node) -> int:
    """A mask of the cells that leave the defender no line to complete."""
    defender = node.marks.opponent
    if node.moves:
        threats = defender.lines_lacking_through(node.moves[-1], 1)
    else:
        threats = defender.lines_lacking(1)
    cells = _ANY_CELL
    for gap in threats.values():
        cells &= gap
    return cells


def _threats(lines: dict[int, int], allowed: int) -> dict[int, int]:
    """For each allowed cell of the lines that lack two marks, a mask of the cells it threatens."""
    targets: dict[int, int] = defaultdict(int)
    for gaps in lines.values():
        for cell in cells_in(gaps & allowed):
            targets[cell] |= gaps ^ 1 << cell
    return targets
