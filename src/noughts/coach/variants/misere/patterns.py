"""What a move does in misère, as data. A side's safe cells are those where it makes no line."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from noughts.coach.explanation import Lines, lines_lacking
from noughts.rules import Side, State, cells_in, other_side


def safe_cells(state: State, side: Side) -> frozenset[int]:
    """The free cells on which `side` would complete no line, whoever is to move."""
    free = state.game.board_mask & ~(state.x | state.o)
    for missing in state.game.missing_cells(state, side).values():
        if missing.bit_count() == 1:
            free &= ~missing
    return frozenset(cells_in(free))


def lines_completed(state: State, side: Side, cells: Iterable[int]) -> Lines:
    """For each of some cells that are unsafe for `side`, a line that it would complete there."""
    return tuple(lines_lacking(state, side, cell, 1)[0] for cell in cells)


class SafeMove(NamedTuple):
    """What a move that completes no line leaves."""

    cell: int
    after: State
    own: frozenset[int]
    """The mover's safe cells."""
    theirs: frozenset[int]
    shared: bool
    """Whether the cell was safe for the opponent too."""
    spoiled: frozenset[int]
    """The cells that it makes unsafe for the mover."""

    @property
    def reserve(self) -> frozenset[int]:
        """The cells that are safe for the mover alone."""
        return self.own - self.theirs

    @property
    def lead(self) -> int:
        return len(self.own) - len(self.theirs)


@lru_cache(maxsize=4)
def safe_moves(state: State) -> Mapping[int, SafeMove]:
    """By cell. They are kept, since every reason compares a move with the others."""
    mover, opponent = state.turn, other_side(state.turn)
    own_before, theirs_before = safe_cells(state, mover), safe_cells(state, opponent)
    moves = {}
    for cell in sorted(own_before):
        after = state.after(cell)
        own, shared = safe_cells(after, mover), cell in theirs_before
        spoiled = own_before - own - {cell}
        moves[cell] = SafeMove(cell, after, own, theirs_before - {cell}, shared, spoiled)
    return moves


def can_mirror(move: SafeMove) -> bool:
    """Whether the mover can now answer every move on the opposite cell, and so never lose.

    Each of the mover's marks must lie opposite one of the opponent's, so that the opponent makes
    any line first. A centre cell has no opposite. It must be the mover's, and each
    line through it must hold two opposite cells, which one side can never have.
    """
    after, game = move.after, move.after.game
    own, theirs = after.marks_of(other_side(after.turn)), after.marks_of(after.turn)
    if after.outcome:
        return False
    if game.size % 2:
        centre = game.size // 2
        lines = (game.lines[index] for index in game.lines_through[centre])
        if not own >> centre & 1 or any(centre in (line[0], line[-1]) for line in lines):
            return False
        own ^= 1 << centre
    return {game.size - 1 - cell for cell in cells_in(own)} == set(cells_in(theirs))
