# cython: boundscheck=True, wraparound=True, nonecheck=True
"""A position as the program holds it.

A set of cells is a mask: an integer in which bit N is set if cell N is in the set.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from itertools import compress, count
from typing import TYPE_CHECKING, Literal

from noughts.rules import masks
from noughts.rules.errors import MoveError

if TYPE_CHECKING:
    from noughts.rules.game import Game

Side = Literal["X", "O"]
"""X is the side that moves first on an empty board, whatever mark its player is shown with."""
SIDES: tuple[Side, Side] = "X", "O"

_FEW_CELLS = 6  # for more than this, it is quicker to go through a mask's binary digits
_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


def other_side(side: Side) -> Side:
    return "O" if side == "X" else "X"


def mask_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def cells_in(mask: int) -> list[int]:
    if mask.bit_count() > _FEW_CELLS:
        bits = f"{mask:b}".encode().translate(_DIGITS_TO_BYTES)
        return list(compress(count(), reversed(bits)))
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cells


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a finished game ended."""

    winner: Side | None
    """None for a draw."""


DRAW = Outcome(None)
WINS = {side: Outcome(side) for side in SIDES}
"""Moves share these outcomes, because making one takes longer than the rest of a move."""


class Rules:
    """What a `State` needs of its game at every move. Compiled code reaches these directly."""

    def __init__(self, cell_names: Iterable[str]) -> None:
        self.cell_names = tuple(cell_names)
        self.cells_by_name = {name: cell for cell, name in enumerate(self.cell_names)}
        """Every accepted spelling of every cell."""

    def place(self, state: State, cell: int) -> State:
        """The position after a move that is known to be legal."""
        raise NotImplementedError


# The special methods are written out. For a dataclass, Cython's own would not leave a field out of
# the hash, and would import `threading` at start-up.
@dataclass(frozen=True, eq=False, repr=False)
class State:
    """Everything that the rest of a game depends on. It needs no list of earlier moves."""

    game: Game
    x: int
    o: int
    turn: Side
    """The side to move. In a finished game, the side that would have moved next."""
    legal_mask: int
    outcome: Outcome | None = None
    last_move: int | None = None

    def __eq__(self, state: object) -> bool:
        """How a position was reached does not count, so `last_move` and `outcome` are left out."""
        return (
            isinstance(state, State)
            and state.x == self.x
            and state.o == self.o
            and state.turn == self.turn
            and state.legal_mask == self.legal_mask
            and (state.game is self.game or state.game == self.game)
        )

    def __hash__(self) -> int:
        return hash((self.x, self.o, self.turn, self.legal_mask))

    def __repr__(self) -> str:
        x, o = list(self.marks_in_order("X")), list(self.marks_in_order("O"))
        return f"<State {self.game} x={x} o={o} turn={self.turn} last_move={self.last_move}>"

    def __reduce__(self) -> tuple[type[State], tuple[object, ...]]:
        return type(self), tuple([getattr(self, field.name) for field in fields(self)])

    @property
    def mark_count(self) -> int:
        return (self.x | self.o).bit_count()

    @property
    def legal_moves(self) -> list[int]:
        return cells_in(self.legal_mask)

    def marks_of(self, side: Side) -> int:
        return self.x if side == "X" else self.o

    def marks_in_order(self, side: Side) -> Sequence[int]:
        """A side's cells: oldest first in a game where that matters, and else in reading order."""
        return cells_in(self.marks_of(side))

    @property
    def drawn_by_repetition(self) -> bool:
        """Only a position that descends from `Game.start_of_match` can be."""
        return False

    def owner(self, cell: int) -> Side | None:
        if masks.bits_at(self.x, cell, 1):
            return "X"
        return "O" if masks.bits_at(self.o, cell, 1) else None

    def after(self, cell: int) -> State:
        """The position after a move. Raises MoveError, with the cause, if the move is illegal."""
        if not masks.bits_at(self.legal_mask, cell, 1):
            raise MoveError(self.game.why_illegal(self, cell))
        return self.game.place(self, cell)

    def cell_named(self, move: str | int) -> int:
        """`Game.parse_move`, with a short cut for a name that is spelt as the game spells it."""
        cell = self.game.cells_by_name.get(move) if isinstance(move, str) else None
        return self.game.parse_move(move) if cell is None else cell

    def play(self, *moves: str | int) -> State:
        """The position after some moves, written as people write them."""
        state = self
        for move in moves:
            state = state.after(self.cell_named(move))
        return state

    def states_along(self, cells: Iterable[int]) -> list[State]:
        """This position, and then the position after each of some moves."""
        states = [self]
        for cell in cells:
            states.append(states[-1].after(cell))
        return states
