"""A request that needs the other player's consent, and the words for it."""

from typing import Literal

from msgspec import Struct

from noughts.i18n import Message, all_of
from noughts.match.record import Record
from noughts.match.seat import other_seat
from noughts.match.steps import steps_between

OfferStatus = Literal["waiting", "declined", "lapsed"]


class Offer(Struct, frozen=True):
    action: Literal["undo", "new"]
    seat: int
    """Who is asking."""
    status: OfferStatus = "waiting"

    def news(self, record: Record) -> Message:
        player = record.label_of(self.seat)
        if self.action == "undo":
            return Message("news-asks-undo", "{player} asks to take back a move", player=player)
        return Message("news-asks-new-game", "{player} asks for a new game", player=player)

    def question(self, record: Record) -> Message:
        """For the other player: exactly what will happen if they agree."""
        player = record.label_of(self.seat)
        if self.action == "new" and record.ending:
            return Message(
                "offer-rematch", "{player} would like a rematch. Play again?", player=player
            )
        if self.action == "new":
            return Message(
                "offer-restart",
                "{player} asks to start again. Give up this game, with no result?",
                player=player,
            )
        own, *replies = steps_between(record.taken_back_for([self.seat]), record)
        if record.ending:
            return Message(
                "offer-undo-after-end",
                "{player} asks to take back {moves} and play on. The result stands. Agree?",
                player=player,
                moves=all_of([own, *replies]),
            )
        if replies:
            return Message(
                "offer-undo-with-reply",
                "{player} asks to take back {move}, and your reply {reply} with it. Agree?",
                player=player,
                move=own,
                reply=all_of(replies),
            )
        return Message(
            "offer-undo", "{player} asks to take back {move}. Agree?", player=player, move=own
        )

    def report(self, record: Record) -> Message:
        """For the asker: how the request stands."""
        player = record.label_of(other_seat(self.seat))
        if self.status == "declined":
            return Message("offer-declined", "{player} said no.", player=player)
        if self.status == "lapsed":
            return Message("offer-lapsed", "Your request lapsed, because the game moved on.")
        if self.action == "undo":
            return Message(
                "offer-undo-sent", "You asked {player} to let you take back a move.", player=player
            )
        return Message("offer-new-sent", "You asked {player} for a new game.", player=player)
