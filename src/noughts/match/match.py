"""The flow of a game, and of the rematches that follow it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from noughts.i18n import NoughtsError
from noughts.match.record import Ending, EndReason, Record
from noughts.rules import other_side

Action = Literal[
    "move", "undo", "redo", "resign", "new", "accept", "decline", "claim", "hint", "values"
]
Presence = Literal["here", "away", "gone", "free"]
"""Away has dropped out, and gone has been away long enough to lose. A free seat is nobody's."""
Seats = Collection[int]


class CommandError(NoughtsError):
    """The command cannot be carried out now, and nothing has changed."""


@dataclass(frozen=True, slots=True)
class GameCommand:
    action: Action
    move: str = ""
    revision: int | None = None
    """The revision that it was meant for. If it comes late, it is refused."""


@dataclass(frozen=True, slots=True)
class Offer:
    """An undo or a new game that waits for the other person's consent."""

    action: Literal["undo", "new"]
    seat: int


class Match:
    """Commands come with the seats that their sender plays, and the time in milliseconds.

    Whoever plays every human seat may undo and start again at will; anyone else makes an offer.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.state = record.state()
        self.revision = 0
        """Rises whenever the position is replaced, by undo too."""
        self.offer: Offer | None = None
        self.patient = False
        """If so, the clocks stand still until a person has moved."""
        self._since: int | None = None  # when `record.pending_ms` was true; None while paused
        self._first_revision = 0  # of this game
        self._redos: list[Record] = []
        self.winners: list[int | None] = []
        """Of the earlier games."""
        self.presence: list[Presence] = ["here", "here"]

    @property
    def running(self) -> bool:
        return self._since is not None and not self.record.ending

    def score(self, seat: int | None) -> int:
        """The games that a seat has won; for None, the draws."""
        current = [self.record.winner] if self.record.ending else []
        return (self.winners + current).count(seat)

    # Time

    def start(self, now: int) -> None:
        if self._since is None:
            self._since = now

    def pause(self, now: int) -> None:
        self.tick(now)
        self._since = None

    def tick(self, now: int) -> str:
        """Bring the clocks up to date. Says so if that ends the game."""
        record, turn = self.record, self.record.turn
        if self._since is None or turn is None:
            return ""
        passed, left = max(0, now - self._since) * (not self.patient), record.left_ms(turn)
        self._since = now
        if left is None or passed < left:
            self.record = replace(record, pending_ms=record.pending_ms + passed)
            return ""
        self.record = replace(record, pending_ms=record.pending_ms + left)
        return self._forfeit(turn, "time")

    def note_help(self) -> None:
        self.record = replace(self.record, helped=True)

    # Commands

    def apply(self, command: GameCommand, by: Seats, now: int) -> str:
        """Carry out a command and say what happened, or raise a NoughtsError and change nothing.

        Time is looked at first: if it has run out, that is what happened, and not the command.
        """
        if news := self.tick(now):
            return news
        action = command.action
        if refusal := self.refusal(action, by):
            raise CommandError(refusal)
        # A resignation need only be meant for this game: the opponent may just have moved.
        earliest = self._first_revision if action == "resign" else self.revision
        if command.revision is not None and not earliest <= command.revision <= self.revision:
            what = "move" if action == "move" else "request"
            raise CommandError(f"the board changed before that {what} arrived")
        news = self._move(command.move) if action == "move" else self._act(action, by)
        if self._since is not None:
            self._since = now
        return news

    def refusal(self, action: Action, by: Seats) -> str:
        """Why the player of these seats cannot do something now; empty if they can."""
        record, offer = self.record, self.offer
        if not by and not (action == "new" and self._alone(by)):
            return "you are only watching"
        if action in ("accept", "decline"):
            return "" if offer and offer.seat not in by else "there is no offer to answer"
        if "free" in self.presence:
            return "the game is waiting for a player"
        if offer and offer.action == action and offer.seat in by:
            return "you have asked already: wait for the answer"
        if action == "undo":
            if record.ending and record.ending.reason != "board":
                return "the game is over, and only a move can be taken back"
            return "you have no move to undo" if self._own_last_ply(by) is None else ""
        if action in ("hint", "values") and not self._alone(by):
            return "the coach gives no help in a network game between people"
        if action in ("new", "values"):
            return ""
        if record.ending:
            return "the game is over"
        if action == "claim":
            return "" if "gone" in self.presence else "the other player has not been away for long"
        if action == "redo":
            return "" if self._redos and self._alone(by) else "there is nothing to redo"
        if action in ("move", "hint") and record.turn not in by:
            return "it is not your turn"
        if self._since is None:
            return "the game is waiting for a player"
        return ""

    def _move(self, move: str) -> str:
        record, state = self.record, self.state.play(move)
        assert state.last_move is not None
        self.state = state
        self.patient &= bool(record.seats[record.mover(len(record.moves))].bot)
        self._change(
            replace(
                record,
                moves=(*record.moves, state.last_move),
                spent_ms=(*record.spent_ms, record.pending_ms),
                pending_ms=0,
                ending=Ending("board", state.outcome.winner) if state.outcome else None,
            )
        )
        self._redos.clear()
        label = record.seats[record.mover(len(record.moves))].label
        return f"{label} plays {record.game.cell_names[state.last_move]}"

    def _act(self, action: Action, by: Seats) -> str:
        offer = self.offer
        if action == "resign":
            turn = self.record.mover(len(self.record.moves))
            return self._forfeit(turn if turn in by else 1 - turn, "resigned")
        if action in ("hint", "values"):  # the runner gives the help, and notes that it has
            return ""
        if action == "claim":
            return self._forfeit(self.presence.index("gone"), "left")
        if action == "redo":
            return self._redo()
        if offer and action == "decline":
            self.offer = None
            return f"{self.record.seats[1 - offer.seat].label} says no"
        # Two people who both ask for a new game have agreed on one.
        if offer and (action == "accept" or action == offer.action == "new"):
            return self._undo([offer.seat]) if offer.action == "undo" else self.begin_again()
        if self._alone(by):
            return self._undo(by) if action == "undo" else self.begin_again()
        self.offer = Offer("undo" if action == "undo" else "new", min(by))
        wish = "to take back a move" if action == "undo" else "for a new game"
        return f"{self.record.seats[min(by)].label} asks {wish}"

    def _undo(self, by: Seats) -> str:
        """Go back to just before the last move that these seats made, clocks and all."""
        record, ply = self.record, self._own_last_ply(by)
        assert ply is not None
        self._redos.append(replace(record, undone=True))
        moves, spent = record.moves[:ply], record.spent_ms[:ply]
        self._jump(
            replace(record, moves=moves, spent_ms=spent, pending_ms=0, ending=None, undone=True)
        )
        return f"Took back {' and '.join(record.move_names[ply:])}"

    def _redo(self) -> str:
        ply = len(self.record.moves)
        self._jump(replace(self._redos.pop(), helped=self.record.helped))
        return f"Played {' and '.join(self.record.move_names[ply:])} again"

    def begin_again(self) -> str:
        """After a finished game the other player starts. An abandoned one counts for nothing."""
        record, starter = self.record, self.record.starter
        if record.ending:
            self.winners.append(record.winner)
            starter = 1 - starter
        self._redos.clear()
        self._jump(Record(record.game, record.seats, starter, record.control))
        self._first_revision = self.revision
        return f"New game: {record.seats[starter].label} starts"

    def _forfeit(self, loser: int, reason: EndReason) -> str:
        record = self.record
        self._redos.clear()
        self._change(replace(record, ending=Ending(reason, other_side(record.side_of(loser)))))
        return self.record.why

    def _jump(self, record: Record) -> None:
        self.state = record.state()
        self._change(record)

    def _change(self, record: Record) -> None:
        self.record = record
        self.revision += 1
        self.offer = None

    def _alone(self, by: Seats) -> bool:
        return all(seat.bot or index in by for index, seat in enumerate(self.record.seats))

    def _own_last_ply(self, by: Seats) -> int | None:
        plies = reversed(range(len(self.record.moves)))
        return next((ply for ply in plies if self.record.mover(ply) in by), None)
