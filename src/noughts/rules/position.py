# cython: boundscheck=True, wraparound=True, nonecheck=True
"""A position as the library's users see it."""

from collections.abc import Callable, Sequence
from typing import Literal, NoReturn

from noughts.i18n import ENGLISH
from noughts.rules import masks
from noughts.rules.diagram import diagram
from noughts.rules.notation import format_state
from noughts.rules.registry import game_for
from noughts.rules.set_up import set_up, set_up_in_order
from noughts.rules.state import SIDES, Outcome, Side, State


class Position:
    """One moment in a game. Get one from `noughts.start`, `setup` or `parse`.

    Positions are immutable, hashable and picklable. Two positions of one game are equal when they
    have the same marks, turn and legal moves, however they were reached. Where marks vanish, their
    order counts too.
    """

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def game(self) -> str:
        """The game's canonical key, such as "3x3"."""
        return self._state.game.key

    @property
    def cells(self) -> tuple[str, ...]:
        """The name of every cell, in reading order."""
        return self._state.game.cell_names

    @property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        """Every line that can be made. In Ultimate, the small boards' lines."""
        return self._state.game.named_lines

    @property
    def turn(self) -> Side:
        """The side to move. On an empty board from `noughts.start`, it is "X"."""
        return self._state.turn

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """The cells that may be played; none once the game is over."""
        return masks.select(self._state.game.cell_names, self._state.legal_mask)

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on. Then its `winner` is "X" or "O", or None for a draw."""
        return self._state.outcome

    @property
    def last_move(self) -> str | None:
        """The move that led here. None at the start, or after a set-up that names none."""
        cell = self._state.last_move
        return None if cell is None else self.cells[cell]

    @property
    def boards(self) -> tuple[Side | Literal["drawn"] | None, ...]:
        """In Ultimate, who has won each small board: "X", "O", "drawn", or None so far.

        It is empty in other games.
        """
        return self._state.game.board_results(self._state)

    @property
    def notation(self) -> str:
        """The position as one line of text, which `noughts.parse` reads."""
        return format_state(self._state)

    def play(self, *moves: str | int) -> "Position":
        """The position after these moves. Raises MoveError at one that cannot be played."""
        state = self._state
        for move in moves:
            state = state.after(state.cell_named(move))
        return Position(state)

    def __getitem__(self, cell: str | int) -> Side | None:
        """The mark in a cell, or None if it is free."""
        return self._state.owner(self._state.cell_named(cell))

    def __iter__(self) -> NoReturn:
        """Without this, Python would iterate by asking for position[0]."""
        raise TypeError("a position is not iterable: loop over its cells or its legal_moves")

    def __eq__(self, position: object) -> bool:
        return isinstance(position, Position) and position._state == self._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __str__(self) -> str:
        """A mark that is about to vanish is in parentheses."""
        state, game = self._state, self._state.game
        cells = [f" {state.owner(cell) or '.'} " for cell in range(game.size)]
        for side in SIDES:
            if (fading := game.fading_mark(state, side)) is not None:
                cells[fading] = f"({side})"
        return diagram(game.layout, cells, 3, ENGLISH)

    def __repr__(self) -> str:
        state, names = self._state, self.cells
        held = (" ".join([side, *(names[c] for c in state.marks_in_order(side))]) for side in SIDES)
        return f"<Position {self.game}: {'; '.join(held)}>"

    def __reduce__(self) -> tuple[Callable[..., "Position"], tuple[object, ...]]:
        state = self._state
        if state.game.most_marks is None:
            return _unpickle_v2, (self.game, state.x, state.o, state.turn, state.last_move)
        x, o = map(state.marks_in_order, SIDES)
        return _unpickle_v3, (self.game, x, o, state.turn, state.last_move)


# Stored pickles name these functions, so their module, names and arguments are fixed.


def _unpickle_v1(key: str, x: int, o: int, last_move: int | None) -> Position:
    turn: Side = "O" if (x | o).bit_count() % 2 else "X"
    return _unpickle_v2(key, x, o, turn, last_move)


def _unpickle_v2(key: str, x: int, o: int, turn: Side, last_move: int | None) -> Position:
    return Position(set_up(game_for(key), x, o, turn, last_move))


def _unpickle_v3(
    key: str, x: Sequence[int], o: Sequence[int], turn: Side, last_move: int | None
) -> Position:
    return Position(set_up_in_order(game_for(key), x, o, turn, last_move))


def state_of(position: Position) -> State:
    if not isinstance(position, Position):
        raise TypeError(f"expected a position from noughts.start, not {type(position).__name__}")
    return position._state
