"""A board on which to step through a game, and to try side lines from any of its positions."""

from noughts.match import Record
from noughts.match.practice import practice_record
from noughts.rules import SIDES, State


class ReviewBoard:
    def __init__(self, record: Record) -> None:
        self.record, self.states = record, record.states()
        self.ply = len(record.moves)
        """How many of the game's own moves are on the board."""
        self.side_line: list[int] = []
        """The moves that have been tried after those."""

    @property
    def state(self) -> State:
        return self.states[self.ply].states_along(self.side_line)[-1]

    @property
    def moves(self) -> list[int]:
        """The moves that lead to the position on the board."""
        return [*self.record.moves[: self.ply], *self.side_line]

    def go_to(self, ply: int) -> None:
        self.ply, self.side_line = max(0, min(ply, len(self.record.moves))), []

    def step_to(self, ply: int) -> None:
        """Like `go_to`, but one step back from a side line takes back only its last move."""
        if self.side_line and ply == self.ply - 1:
            self.side_line.pop()
        else:
            self.go_to(ply)

    def play(self, move: str) -> None:
        """Raises MoveError. The game's own next move follows the game, and starts no side line."""
        cell = self.record.game.parse_move(move)
        self.state.after(cell)
        if not self.side_line and self.record.moves[self.ply : self.ply + 1] == (cell,):
            self.ply += 1
        else:
            self.side_line.append(cell)

    def practice_game(self, *, take_back: bool) -> Record:
        """An unrated game against level 4, in which the user is to move.

        It begins at the position on the board, or one move earlier if that is finished or if the
        last move is to be taken back.
        """
        record, cells = self.record, self.moves
        if cells and (take_back or self.state.outcome):
            cells.pop()
        side = self.states[0].states_along(cells)[-1].turn
        marks = {each: record.mark_of(each) for each in SIDES}
        return practice_record(record.start, cells, side, "level4", marks)
