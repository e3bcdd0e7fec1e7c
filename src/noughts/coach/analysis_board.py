"""Going through a reviewed game, and off it into side lines. For any front end."""

from noughts.coach.review import Review
from noughts.match import Record, Seat
from noughts.rules import State, counted


class AnalysisBoard:
    def __init__(self, record: Record) -> None:
        self.record, self.states = record, record.states()
        self.review: Review | None = None
        self.plies = len(record.moves)
        """How many of the game's own moves are on the board."""
        self.side_line: list[State] = []

    @property
    def state(self) -> State:
        return self.side_line[-1] if self.side_line else self.states[self.plies]

    @property
    def marks(self) -> list[str]:
        return [self.record.seats[self.record.mover(ply)].mark for ply in (0, 1)]

    @property
    def mistakes(self) -> list[int]:
        """Each as the number of moves before it."""
        return [
            ply for ply, move in enumerate(self.review.moves if self.review else ()) if move.mistake
        ]

    @property
    def summary(self) -> str:
        found, skipped = counted(len(self.mistakes), "mistake"), self.review and self.review.skipped
        return f"{found} found" + (
            f", with no time for the first {counted(skipped, 'move')}" if skipped else ""
        )

    @property
    def comment(self) -> str:
        state, names = self.state, self.record.game.cell_names
        if self.side_line:
            moves = " ".join(names[step.last_move or 0] for step in self.side_line)
            winner = state.outcome and state.outcome.winner
            end = (
                f" {self.marks[winner == 'O']} wins." if winner else " Draw." * bool(state.outcome)
            )
            return f"A side line: {moves}.{end}"
        if not self.plies:
            return "The start of the game."
        if self.review and (move := self.review.moves[self.plies - 1]).mistake:
            return move.comment
        return (
            f"Move {self.plies}, {self.marks[1 - self.plies % 2]} at {names[state.last_move or 0]}."
        )

    def go(self, plies: int) -> None:
        """One step back from a side line takes back only its last move."""
        if self.side_line and plies == self.plies - 1:
            self.side_line.pop()
        else:
            self.plies, self.side_line = max(0, min(plies, len(self.record.moves))), []

    def next_mistake(self) -> None:
        """After the last, the first again."""
        if mistakes := self.mistakes:
            self.side_line = []
            self.go(next((ply for ply in mistakes if ply >= self.plies), mistakes[0]) + 1)

    def explore(self, move: str) -> None:
        after = self.state.play(move)
        if not self.side_line and self.states[self.plies + 1 : self.plies + 2] == [after]:
            self.plies += 1
        else:
            self.side_line.append(after)

    def retry(self) -> Record:
        """A game against the computer from here or, at a mistake, from just before it."""
        record = self.record
        cells = [*record.moves[: self.plies], *(step.last_move or 0 for step in self.side_line)]
        if self.state.outcome or (not self.side_line and self.plies - 1 in self.mistakes):
            cells.pop()
        mine, theirs = self.marks[len(cells) % 2], self.marks[1 - len(cells) % 2]
        seats = Seat(mine), Seat(theirs, "Computer", "level4")
        return Record(
            record.game, seats, len(cells) % 2, None, tuple(cells), (0,) * len(cells), helped=True
        )
