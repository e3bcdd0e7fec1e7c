"""Says whether a game counts for a user's rating and, if it does not, why."""

from noughts.app.play.game_connection import RATED
from noughts.i18n import NO_MESSAGE, Message
from noughts.match import Record, Seat, other_seat
from noughts.players import rating_of
from noughts.rules import Game

PRACTICE = Message("unrated-practice", "Unrated, because this is practice")


def why_unrated(game: Game, opponent: Seat | None, *, two_accounts: bool) -> Message:
    """Empty if a game between these players counts. `opponent` is None for a user who watches."""
    if opponent is None:
        return Message("unrated-watching", "Unrated, because you are watching")
    if opponent.bot and rating_of(opponent.bot, game) is None:
        return Message("unrated-opponent", "Unrated, because this bot has no rating")
    if not opponent.bot and not two_accounts:
        return Message("unrated-guest", "Unrated, because a guest is playing")
    return NO_MESSAGE


def rating_status(record: Record, seat: int | None, *, two_accounts: bool) -> Message:
    """`seat` is the user's, if they have one."""
    opponent = None if seat is None else record.seats[other_seat(seat)]
    if cause := why_unrated(record.game, opponent, two_accounts=two_accounts):
        return cause
    if record.undone:
        return Message("unrated-by-undo", "Unrated, because a move was taken back")
    if record.helped:
        return Message("unrated-by-help", "Unrated, because the coach helped")
    return RATED if record.is_unaided else PRACTICE
