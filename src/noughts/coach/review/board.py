"""A board on which to step through a game, and to try side lines from any of its positions."""

from noughts.match import Record
from noughts.match.practice import practice_record
from noughts.rules import SIDES, Side, State


class ReviewBoard:
    def __init__(self, record: Record) -> None:
        self.record, self.states = record, record.states()
        self.ply = len(record.moves)
        """How many of the game's own moves are on the board."""
        self.side_line: list[int] = []
        """The moves that have been played after those."""
        self.coach_line: tuple[int, ...] = ()
        """The line that is being stepped through. The side line is its beginning."""

    @property
    def state(self) -> State:
        return self.states[self.ply].states_along(self.side_line)[-1]

    @property
    def has_left_game(self) -> bool:
        return bool(self.side_line or self.coach_line)

    @property
    def moves(self) -> list[int]:
        """The moves that lead to the position on the board."""
        return [*self.record.moves[: self.ply], *self.side_line]

    def go_to(self, ply: int) -> None:
        self.ply, self.side_line = max(0, min(ply, len(self.record.moves))), []
        self.coach_line = ()

    def step_to(self, ply: int) -> None:
        """Like `go_to`, but one step back from a side line takes back only its last move."""
        if self.side_line and ply == self.ply - 1:
            self.side_line.pop()
            self.coach_line = ()
        else:
            self.go_to(ply)

    def show_line(self, ply: int, line: tuple[int, ...]) -> None:
        self.go_to(ply)
        self.coach_line = line

    def go_to_step(self, step: int) -> None:
        if self.coach_line:
            self.side_line = list(self.coach_line[: max(0, step)])

    def play(self, move: str) -> None:
        """Raises MoveError. The game's own next move follows the game, and starts no side line."""
        cell = self.record.game.parse_move(move)
        self.state.after(cell)
        step = len(self.side_line)
        if self.coach_line[step : step + 1] == (cell,):
            self.side_line.append(cell)
        elif not step and self.record.moves[self.ply : self.ply + 1] == (cell,):
            self.go_to(self.ply + 1)
        else:
            self.side_line.append(cell)
            self.coach_line = ()

    def practice_game(self, side: Side | None, *, take_back: bool) -> Record:
        """An unrated game against level 4, in which the user plays `side`, or else the mover.

        It begins at the position on the board. It begins a move earlier if that is finished, if
        the last move is to be taken back, or if that move was the user's own.
        """
        record, cells = self.record, self.moves
        if cells and (take_back or self.state.outcome):
            cells.pop()
        turn = self.states[0].states_along(cells)[-1].turn
        if cells and side not in (None, turn):
            cells.pop()
        marks = {each: record.mark_of(each) for each in SIDES}
        return practice_record(record.start, cells, side or turn, "level4", marks)
