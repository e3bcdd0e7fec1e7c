"""All that there is to know about one game, as an immutable value that can be stored."""

import os
import time
from collections.abc import Collection

from msgspec import Struct, field
from msgspec.structs import replace

from noughts.i18n import NO_MESSAGE, Message
from noughts.match.clock import TimeControl
from noughts.match.seat import PLAYER_NUMBERS, Seat, SeatIndex, other_seat, seat_label, side_name
from noughts.match.swap2 import Choice, Swap2, swap2_title
from noughts.protocol.opening import OpeningTask
from noughts.protocol.record import EndReason
from noughts.rules import Game, Side, State, other_side

ENDED_BY_A_MOVE: tuple[EndReason, ...] = "board", "repetition"


def new_uid() -> str:
    return os.urandom(16).hex()


def _now() -> int:
    return int(time.time())


class Ending(Struct, frozen=True):
    reason: EndReason
    winner: Side | None
    forbidden_move: int | None = None
    """For a game that was lost by one, its cell, if that is known."""

    @classmethod
    def by_forbidden_move(cls, state: State, cell: int | None = None) -> "Ending | None":
        """The side to move loses by playing on `cell`, or on a cell that is not known.

        None if there is no such forbidden move in the position.
        """
        forbidden = state.game.forbidden_mask(state, state.turn)
        if state.outcome or not (forbidden if cell is None else forbidden >> cell & 1):
            return None
        return cls("forbidden", other_side(state.turn), cell)

    @classmethod
    def of_position(cls, state: State) -> "Ending | None":
        """The ending that the rules give a position, if it is finished."""
        if state.outcome is None:
            return None
        return cls("repetition" if state.drawn_by_repetition else "board", state.outcome.winner)


class Record(Struct, frozen=True):
    """A ply is a number of moves: ply 0 is `start`, and `moves[ply]` is the move made at a ply.

    A step is a move, or a choice in the opening. Each has its own time, and can be taken back.
    """

    start: State
    seats: tuple[Seat, Seat]
    x_seat: SeatIndex = 0
    """The seat that has side X at the start, whatever its mark. In Swap2 it is the opener's."""
    time_control: TimeControl | None = None
    moves: tuple[int, ...] = ()
    spent_ms: tuple[int, ...] = ()
    """How long each move took."""
    pending_ms: int = 0
    """The time used since the last step."""
    ending: Ending | None = None
    undone: bool = False
    """Whether a move was ever taken back."""
    helped: bool = False
    """Whether the coach was asked."""
    uid: str = field(default_factory=new_uid)
    started: int = field(default_factory=_now)
    """Seconds since 1970, UTC."""
    opening: Swap2 | None = None
    """With one, each mark belongs to a side, so seats that change sides exchange their marks."""

    @property
    def game(self) -> Game:
        return self.start.game

    @property
    def title(self) -> Message:
        return swap2_title(self.game) if self.opening else self.game.title

    @property
    def is_unaided(self) -> bool:
        """Whether it has been played from the usual start, with no undo and no help."""
        return not (self.undone or self.helped) and self.start == self.game.start

    def side_name(self, side: Side) -> Message:
        """What a side is called in a sentence."""
        return side_name(self.game, side, self.mark_of(side))

    def label_with_side(self, seat: int) -> Message:
        """Such as "Ann (X)", or "X" for a guest."""
        return seat_label(self.game, self.side_of(seat), self.seats[seat])

    def label_of(self, seat: int) -> Message:
        """What a player is called now. Until the sides are chosen, a mark would mislead."""
        if self.opening_task is None:
            return self.label_with_side(seat)
        return self.seats[seat].shown_name or PLAYER_NUMBERS[seat]

    def with_name(self, seat: int, name: str) -> "Record":
        renamed = replace(self.seats[seat], name=name)
        return replace(self, seats=(self.seats[0], renamed) if seat else (renamed, self.seats[1]))

    def taken_back_for(self, seats: Collection[int]) -> "Record":
        """The game as it stood before the last step by any of these seats, clocks and all.

        A result is final. So from a finished game this makes a new one, with a uid of its own.
        """
        earlier = replace(self, pending_ms=0, ending=None, undone=True)._before_last_step()
        while earlier.turn not in seats and earlier.moves:
            earlier = earlier._before_last_step()
        return replace(earlier, uid=new_uid(), started=_now()) if self.ending else earlier

    def _before_last_step(self) -> "Record":
        if self.opening and self.opening.choice_at(len(self.moves)):
            return self.with_opening(self.opening.before_last_choice())
        return replace(self, moves=self.moves[:-1], spent_ms=self.spent_ms[:-1])

    def next_game(self, x_seat: SeatIndex) -> "Record":
        """A new game between the same players, on the same terms."""
        record = Record(self.start, self.seats, x_seat, self.time_control)
        if self.opening is None:
            return record
        return replace(record, opening=Swap2()).with_marks(self.mark_of("X"), self.mark_of("O"))

    # The opening

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.opening.choices if self.opening else ()

    @property
    def opening_stones(self) -> int:
        """How many of the first moves are stones of the opening, placed for neither player."""
        return self.opening.stones if self.opening else 0

    @property
    def opening_task(self) -> OpeningTask | None:
        """None if the game is over, or if the next step is an ordinary move."""
        if self.opening is None or self.ending:
            return None
        return self.opening.task_at(len(self.moves))

    def with_opening(self, opening: Swap2) -> "Record":
        """With other choices. The stones on the board keep their marks."""
        return replace(self, opening=opening).with_marks(self.mark_of("X"), self.mark_of("O"))

    def chooser(self, choice: Choice) -> SeatIndex:
        return self.x_seat if choice.by_opener else other_seat(self.x_seat)

    # Seats and sides

    def seat_of(self, side: Side) -> SeatIndex:
        """The seat that has a side now."""
        seat = self.x_seat if side == "X" else other_seat(self.x_seat)
        return other_seat(seat) if self.opening and self.opening.changes_sides else seat

    def side_of(self, seat: int) -> Side:
        """The side that a seat has now."""
        return "X" if seat == self.seat_of("X") else "O"

    def mark_of(self, side: Side) -> str:
        return self.seats[self.seat_of(side)].mark

    def with_marks(self, x_mark: str, o_mark: str) -> "Record":
        """Each seat gets the mark of the side that it has now."""
        first, second = (x_mark, o_mark) if self.seat_of("X") == 0 else (o_mark, x_mark)
        seats = replace(self.seats[0], mark=first), replace(self.seats[1], mark=second)
        return replace(self, seats=seats)

    def side_to_move(self, ply: int) -> Side:
        return other_side(self.start.turn) if ply % 2 else self.start.turn

    def mover(self, ply: int) -> SeatIndex:
        """The seat that moves at a ply or, if a choice is awaited there, that is to choose."""
        x_to_move = (ply % 2 == 0) == (self.start.turn == "X")
        if self.opening is None:
            return 0 if x_to_move == (self.x_seat == 0) else 1
        if not self.opening.covers(ply):
            return self.seat_of("X" if x_to_move else "O")
        return self.x_seat if self.opening.is_openers_turn(ply) else other_seat(self.x_seat)

    def has_step_by(self, seats: Collection[int]) -> bool:
        """Whether any of these seats has moved or chosen."""
        for ply in range(len(self.moves) if seats else 0):
            if self.mover(ply) in seats:
                return True
        return any(self.chooser(choice) in seats for choice in self.choices)

    @property
    def awaits_first_move(self) -> bool:
        """Whether there is a person in the game, and no person has moved or chosen yet."""
        people = [index for index, seat in enumerate(self.seats) if not seat.bot]
        return bool(people) and not self.has_step_by(people)

    @property
    def turn(self) -> SeatIndex | None:
        """The seat to move; None once the game is over."""
        return None if self.ending else self.mover(len(self.moves))

    # The result

    @property
    def winning_side(self) -> Side | None:
        return self.ending.winner if self.ending else None

    @property
    def winning_seat(self) -> SeatIndex | None:
        side = self.winning_side
        return None if side is None else self.seat_of(side)

    @property
    def result(self) -> Message:
        """Who has won, or that it is a draw; empty while the game goes on."""
        if self.ending is None:
            return NO_MESSAGE
        if (seat := self.winning_seat) is None:
            return Message("result-draw", "Draw")
        return Message("result-win", "{player} wins", player=self.label_with_side(seat))

    @property
    def cause_of_result(self) -> Message:
        """How a finished game came to its result; empty while the game goes on."""
        if self.ending is None:
            return NO_MESSAGE
        if self.ending.reason == "repetition":
            return Message("ended-repetition", "The same position came up three times")
        if self.ending.reason == "stated":
            return Message("ended-stated", "The result was declared, and not played out")
        if (seat := self.winning_seat) is None:
            return Message("ended-full", "Nobody made a line")
        loser = self.label_with_side(other_seat(seat))
        match self.ending.reason:
            case "board":
                last_mover = self.label_with_side(other_seat(self.mover(len(self.moves))))
                return Message("ended-board", "{player} made a line", player=last_mover)
            case "resigned":
                return Message("ended-resigned", "{player} resigned", player=loser)
            case "time":
                return Message("ended-time", "{player} ran out of time", player=loser)
            case "left":
                return Message("ended-left", "{player} left the game", player=loser)
            case "forbidden":
                return self._forbidden_move_by(loser, self.ending.forbidden_move)

    def _forbidden_move_by(self, loser: Message, cell: int | None) -> Message:
        state = self.state()
        if cell is None or (foul := self.game.foul(state, state.turn, cell)) is None:
            return Message("ended-forbidden", "{player} played a forbidden move", player=loser)
        return Message(
            "ended-forbidden-at",
            "{player} played a forbidden move: {cell} makes {foul}",
            player=loser,
            cell=self.game.cell_names[cell],
            foul=foul.name,
        )

    # Time

    @property
    def elapsed_ms(self) -> int:
        choosing_ms = sum(choice.spent_ms for choice in self.choices)
        return sum(self.spent_ms) + choosing_ms + self.pending_ms

    def left_ms(self, seat: int) -> int | None:
        """What is on a seat's clock; None in a game with no clock."""
        if self.time_control is None:
            return None
        own = [ms for ply, ms in enumerate(self.spent_ms) if self.mover(ply) == seat]
        own += [choice.spent_ms for choice in self.choices if self.chooser(choice) == seat]
        pending = self.pending_ms if seat == self.mover(len(self.moves)) else 0
        return max(0, self.time_control.left_after(own) - pending)

    # Positions

    @property
    def move_names(self) -> list[str]:
        names = self.game.cell_names
        return [names[cell] for cell in self.moves]

    @property
    def cells_played(self) -> tuple[int, ...]:
        """The moves, and then any forbidden move that lost the game, as files list them."""
        if self.ending and self.ending.forbidden_move is not None:
            return (*self.moves, self.ending.forbidden_move)
        return self.moves

    def state(self, ply: int | None = None) -> State:
        """The position at some ply; by default, now."""
        return self.game.play_through(self.game.start_of_match(self.start), self.moves[:ply])

    def states(self) -> list[State]:
        """The position at every ply."""
        return self.state(0).states_along(self.moves)
