"""A position as the library's users see it."""

from collections.abc import Callable

from noughts.rules.diagram import diagram
from noughts.rules.registry import game_for
from noughts.rules.state import Outcome, Side, State


class Position:
    """One moment in a game. Get one from `noughts.start`.

    Positions are immutable, hashable and picklable. Two positions of one game are equal when they
    have the same marks and the same playable moves, however they were reached.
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
        """The side to move. "X" always starts."""
        return self._state.turn

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """The cells that may be played; none once the game is over."""
        names = self.cells
        return tuple(names[cell] for cell in self._state.legal_moves)

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on. Then its `winner` is "X" or "O", or None for a draw."""
        return self._state.outcome

    def play(self, *moves: str | int) -> "Position":
        """The position after these moves. Raises MoveError at one that cannot be played."""
        return Position(self._state.play(*moves))

    def __getitem__(self, cell: str | int) -> Side | None:
        """The mark in a cell, or None if it is free."""
        return self._state.owner(self._state.game.parse_move(cell))

    # Without this, Python would iterate by asking for position[0].
    __iter__ = None

    def __eq__(self, position: object) -> bool:
        return isinstance(position, Position) and position._state == self._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __str__(self) -> str:
        game = self._state.game
        cells = [f" {self._state.owner(cell) or '.'} " for cell in range(game.size)]
        return diagram(game.layout, cells, 3)

    def __repr__(self) -> str:
        held = (" ".join([side, *(c for c in self.cells if self[c] == side)]) for side in "XO")
        return f"<Position {self.game}: {'; '.join(held)}>"

    def __reduce__(self) -> tuple[Callable[..., "Position"], tuple[object, ...]]:
        state = self._state
        return _unpickle_v1, (self.game, state.x, state.o, state.last_move)


def _unpickle_v1(key: str, x: int, o: int, last: int | None) -> Position:
    """Stored pickles name this function, so its module, name and arguments are fixed."""
    return rebuilt(key, x, o, last)


def rebuilt(key: str, x: int, o: int, last: int | None) -> Position:
    game = game_for(key)
    if last is None:
        return Position(game.start)
    x, o = x & ~(1 << last), o & ~(1 << last)
    return Position(game.place(State(game, x, o, game.start.legal_mask ^ x ^ o), last))


def state_of(position: Position) -> State:
    if not isinstance(position, Position):
        raise TypeError(f"expected a position from noughts.start, not {type(position).__name__}")
    return position._state
