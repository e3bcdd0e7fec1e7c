"""What a user may do in a match, and why not. One rule both guards a command and lists it."""

from functools import cache
from typing import Literal

from msgspec import Struct

from noughts.i18n import NO_MESSAGE, Message
from noughts.match.record import ENDED_BY_A_MOVE
from noughts.protocol.play import LISTED_ACTIONS, Action
from noughts.protocol.record import EndReason
from noughts.rules import GAME_OVER

_WAITING = Message("waiting-for-player", "the game is waiting for a player")


class Situation(Struct, frozen=True):
    """Everything about a match that decides what one user may do in it."""

    has_seat: bool
    plays_alone: bool
    """Whether no other person is in the game, whose consent would be needed."""
    to_move: bool
    choice_is_awaited: bool
    has_moved: bool
    can_redo: bool
    own_offer: Literal["undo", "new"] | None
    has_offer_to_answer: bool
    seat_is_free: bool
    player_is_gone: bool
    has_begun: bool
    """Whether a move has been made, and both players have been present in this game."""
    in_play: bool
    ending: EndReason | None
    refereed: bool


@cache
def allowed_actions(situation: Situation) -> tuple[Action, ...]:
    return tuple(action for action in LISTED_ACTIONS if not refusal(action, situation))


def refusal(action: Action, situation: Situation) -> Message:
    """Why the user cannot do something now; empty if they can."""
    if not situation.has_seat and not (action == "new" and situation.plays_alone):
        return Message("only-watching", "you are only watching")
    if situation.refereed and action in ("undo", "new", "claim"):
        return Message("refereed", "a tournament game cannot be taken back, restarted or claimed")
    if action in ("accept", "decline"):
        return _unless(
            situation.has_offer_to_answer, Message("no-offer", "there is no offer to answer")
        )
    if action == "withdraw":
        return _unless(
            situation.own_offer, Message("nothing-to-withdraw", "you have no request to withdraw")
        )
    if situation.seat_is_free:
        return _WAITING
    if action == situation.own_offer:
        return Message("asked-already", "you have asked already: wait for the answer")
    if action == "undo":
        if situation.ending not in (None, *ENDED_BY_A_MOVE):
            return Message(
                "forfeit-is-final", "the game is over, and only a move can be taken back"
            )
        return _unless(situation.has_moved, Message("nothing-to-undo", "you have no move to undo"))
    if action in ("hint", "values") and not situation.plays_alone:
        return Message("no-coach", "the coach gives no help in a network game between people")
    if action in ("new", "values"):
        return NO_MESSAGE
    if situation.ending:
        return GAME_OVER
    if action == "claim":
        if not situation.player_is_gone:
            return Message("too-soon-to-claim", "the other player has not been away for long")
        return _unless(
            situation.has_begun,
            Message("not-begun", "there is no win to claim in a game that has not begun"),
        )
    if action == "redo":
        return _unless(
            situation.can_redo and situation.plays_alone,
            Message("nothing-to-redo", "there is nothing to redo"),
        )
    if action == "choose" and not situation.choice_is_awaited:
        return Message("nothing-to-choose", "there is no side to choose now")
    if action in ("move", "choose", "hint") and not situation.to_move:
        return Message("not-your-turn", "it is not your turn")
    if action == "move" and situation.choice_is_awaited:
        return Message("choose-first", "make your choice first")
    return _unless(situation.in_play, _WAITING)


def _unless(allowed: object, cause: Message) -> Message:
    return NO_MESSAGE if allowed else cause
