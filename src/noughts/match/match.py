"""The flow of a game, and of the rematches that follow it."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from noughts.i18n import NO_MESSAGE, Message, NoughtsError, all_of
from noughts.match import refusals
from noughts.match.record import Ending, Record, SeatIndex, other_seat
from noughts.protocol.play import Action, GameCommand, Presence
from noughts.protocol.record import EndReason
from noughts.rules import GAME_OVER, other_side

Seats = Collection[int]
"""The seats that one user plays: none for a spectator, and both for two people at one screen."""


class CommandError(NoughtsError):
    """The command cannot be carried out now, and nothing has changed."""


class Offer(NamedTuple):
    """An undo or a new game that waits for the other person's consent."""

    action: Literal["undo", "new"]
    seat: int


class Match:
    """Each command comes with the seats that its sender plays, and the time in milliseconds.

    Whoever plays every human seat may undo and start again at will. Anyone else makes an offer.
    A method that returns a message returns the news: what has happened, for every viewer.
    """

    def __init__(
        self,
        record: Record,
        *,
        revision: int = 0,
        earlier_winners: Iterable[SeatIndex | None] = (),
        clocks_wait: bool = False,
    ) -> None:
        """With `clocks_wait`, the clocks stand still until a person has moved."""
        self.record = record
        self.state = record.state()
        self.revision = revision
        """It rises whenever the position is replaced, by an undo too."""
        self.earlier_winners = list(earlier_winners)
        """The seat that won each earlier game; None for a draw."""
        self.offer: Offer | None = None
        self.presence: list[Presence] = ["here", "here"]
        self._clocks_wait = clocks_wait
        self._last_tick: int | None = None  # None while the match is paused
        self._first_revision = 0  # the revision at which this game began
        self._redos: list[Record] = []

    @property
    def in_play(self) -> bool:
        """Whether the game is neither paused nor over."""
        return self._last_tick is not None and not self.record.ending

    @property
    def clocks_run(self) -> bool:
        return self.in_play and not self._clocks_wait

    def score(self, seat: SeatIndex | None) -> int:
        """The games that a seat has won; for None, the draws."""
        current = [self.record.winning_seat] if self.record.ending else []
        return (self.earlier_winners + current).count(seat)

    # Changes that are no player's command

    def start(self, now: int) -> None:
        if self._last_tick is None:
            self._last_tick = now

    def pause(self, now: int) -> None:
        self.tick(now)
        self._last_tick = None

    def tick(self, now: int) -> Message:
        """Bring the clocks up to date. There is news only if that ends the game."""
        record, turn = self.record, self.record.turn
        if self._last_tick is None or turn is None:
            return NO_MESSAGE
        passed = max(0, now - self._last_tick) if self.clocks_run else 0
        self._last_tick = now
        left = record.left_ms(turn)
        if left is None or passed < left:
            self.record = replace(record, pending_ms=record.pending_ms + passed)
            return NO_MESSAGE
        self.record = replace(record, pending_ms=record.pending_ms + left)
        return self._forfeit(turn, "time")

    def set_presence(self, seat: int, presence: Presence) -> None:
        self.presence[seat] = presence

    def rename(self, seat: int, name: str) -> None:
        self.record = self.record.with_name(seat, name)

    def vacate(self, seat: int) -> None:
        """Whoever takes the seat next inherits no name, result, score or offer."""
        if self.record.ending:
            self.new_game()
        self.earlier_winners.clear()
        self.offer = None
        self.rename(seat, "")

    def mark_helped(self) -> None:
        self.record = replace(self.record, helped=True)

    def swap_sides(self) -> None:
        """The seats change sides, and each keeps its own clock. The other seat is then to move."""
        record = self.record
        if record.ending:
            raise CommandError(GAME_OVER)
        self._redos.clear()
        self._change(replace(record, swaps=(*record.swaps, len(record.moves)), pending_ms=0))

    def new_game(self) -> Message:
        """After a finished game the other player starts. An abandoned one counts for nothing."""
        record, x_seat = self.record, self.record.x_seat
        if record.ending:
            self.earlier_winners.append(record.winning_seat)
            x_seat = other_seat(x_seat)
        self._redos.clear()
        self._jump_to(Record(record.start, record.seats, x_seat, record.time_control))
        self._first_revision = self.revision
        starter = record.seats[self.record.mover(0)].label
        return Message("news-new-game", "New game: {player} starts", player=starter)

    # Commands

    def apply(self, command: GameCommand, by: Seats, now: int) -> Message:
        """Carry out a command, or raise a NoughtsError and change nothing.

        The clocks are looked at first. If time has run out, that happens instead of the command.
        """
        if news := self.tick(now):
            return news
        action = command.action
        if refusal := self.refusal(action, by):
            raise CommandError(refusal)
        # A resignation need only be meant for this game, since the opponent may just have moved.
        earliest = self._first_revision if action == "resign" else self.revision
        if command.revision is not None and not earliest <= command.revision <= self.revision:
            raise CommandError(refusals.LATE_MOVE if action == "move" else refusals.LATE_REQUEST)
        news = self._move(command.move) if action == "move" else self._act(action, by)
        if self._last_tick is not None:
            self._last_tick = now
        return news

    def refusal(self, action: Action, by: Seats) -> Message:
        """Why the player of these seats cannot do something now; empty if they can."""
        record, offer = self.record, self.offer
        if not by and not (action == "new" and self._plays_alone(by)):
            return refusals.ONLY_WATCHING
        if action in ("accept", "decline"):
            return NO_MESSAGE if offer and offer.seat not in by else refusals.NO_OFFER
        if "free" in self.presence:
            return refusals.WAITING_FOR_PLAYER
        if offer and offer.action == action and offer.seat in by:
            return refusals.ASKED_ALREADY
        if action == "undo":
            if record.ending and record.ending.reason != "board":
                return refusals.FORFEIT_IS_FINAL
            return refusals.NOTHING_TO_UNDO if self._last_ply_of(by) is None else NO_MESSAGE
        if action in ("hint", "values") and not self._plays_alone(by):
            return refusals.NO_COACH
        if action in ("new", "values"):
            return NO_MESSAGE
        if record.ending:
            return GAME_OVER
        if action == "claim":
            return NO_MESSAGE if "gone" in self.presence else refusals.TOO_SOON_TO_CLAIM
        if action == "redo":
            return NO_MESSAGE if self._redos and self._plays_alone(by) else refusals.NOTHING_TO_REDO
        if action in ("move", "hint") and record.turn not in by:
            return refusals.NOT_YOUR_TURN
        return NO_MESSAGE if self.in_play else refusals.WAITING_FOR_PLAYER

    def _move(self, move: str) -> Message:
        record, cell = self.record, self.record.game.parse_move(move)
        self.state = state = self.state.after(cell)
        mover = record.seats[record.mover(len(record.moves))]
        if not mover.bot:
            self._clocks_wait = False
        self._redos.clear()
        self._change(
            replace(
                record,
                moves=(*record.moves, cell),
                spent_ms=(*record.spent_ms, record.pending_ms),
                pending_ms=0,
                ending=Ending("board", state.outcome.winner) if state.outcome else None,
            )
        )
        name = record.game.cell_names[cell]
        return Message("news-move", "{player} plays {move}", player=mover.label, move=name)

    def _act(self, action: Action, by: Seats) -> Message:
        offer, seats = self.offer, self.record.seats
        if action == "resign":
            turn = self.record.mover(len(self.record.moves))
            return self._forfeit(turn if turn in by else other_seat(turn), "resigned")
        if action in ("hint", "values"):  # the runner gives the help
            return NO_MESSAGE
        if action == "claim":
            return self._forfeit(self.presence.index("gone"), "left")
        if action == "redo":
            return self._redo()
        if offer and action == "decline":
            self.offer = None
            player = seats[other_seat(offer.seat)].label
            return Message("news-declined", "{player} says no", player=player)
        # Two people who both ask for a new game have agreed on one.
        if offer and (action == "accept" or action == offer.action == "new"):
            return self._undo([offer.seat]) if offer.action == "undo" else self.new_game()
        if self._plays_alone(by):
            return self._undo(by) if action == "undo" else self.new_game()
        seat = min(by)
        player = seats[seat].label
        if action == "undo":
            self.offer = Offer("undo", seat)
            return Message("news-asks-undo", "{player} asks to take back a move", player=player)
        self.offer = Offer("new", seat)
        return Message("news-asks-new-game", "{player} asks for a new game", player=player)

    def _undo(self, by: Seats) -> Message:
        """Go back to just before the last move that these seats made, clocks and all."""
        record, ply = replace(self.record, undone=True), self._last_ply_of(by)
        assert ply is not None
        self._redos.append(record)
        self._jump_to(
            replace(
                record,
                moves=record.moves[:ply],
                spent_ms=record.spent_ms[:ply],
                swaps=tuple(swap for swap in record.swaps if swap <= ply),
                pending_ms=0,
                ending=None,
            )
        )
        return Message("news-undo", "Took back {moves}", moves=all_of(record.move_names[ply:]))

    def _redo(self) -> Message:
        ply = len(self.record.moves)
        self._jump_to(replace(self._redos.pop(), helped=self.record.helped))
        moves = all_of(self.record.move_names[ply:])
        return Message("news-redo", "Played {moves} again", moves=moves)

    def _forfeit(self, loser: int, reason: EndReason) -> Message:
        record = self.record
        self._redos.clear()
        self._change(replace(record, ending=Ending(reason, other_side(record.side_of(loser)))))
        return self.record.cause_of_result

    def _jump_to(self, record: Record) -> None:
        self.state = record.state()
        self._change(record)

    def _change(self, record: Record) -> None:
        self.record = record
        self.revision += 1
        self.offer = None

    def _plays_alone(self, by: Seats) -> bool:
        """Whether no other person is in the game, whose consent would be needed."""
        return all(seat.bot or index in by for index, seat in enumerate(self.record.seats))

    def _last_ply_of(self, by: Seats) -> int | None:
        plies = reversed(range(len(self.record.moves)))
        return next((ply for ply in plies if self.record.mover(ply) in by), None)
