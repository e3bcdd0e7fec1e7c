"""The no-coach rule: a player gets no help while they are playing another person over a network.

`Match` refuses hints and values in that game itself. This module closes the other ways to the
coach: reviews, the analysis board, lessons and puzzles.
"""

from noughts.i18n import Message, NoughtsError
from noughts.match import HistoryEntry, other_seat
from noughts.protocol.play import GameView

COACH_FORBIDDEN = Message("coach-forbidden", "the coach is away while a game between people is on")


def forbids_coach(view: GameView) -> bool:
    """Whether the viewer is in the middle of a game against a person elsewhere."""
    playing = view.turn is not None and any(seat.yours for seat in view.seats)
    return playing and not all(seat.yours or seat.level for seat in view.seats)


def review_is_help(entry: HistoryEntry) -> bool:
    """Whether the user could still use a review of this game to win it."""
    return entry.seat is not None and not entry.record.ending


def check_may_review(entry: HistoryEntry) -> None:
    """An unfinished game that cannot be resumed here may still be going on at a server."""
    if entry.seat is None or not review_is_help(entry) or entry.resumable:
        return
    if not entry.record.seats[other_seat(entry.seat)].bot:
        raise NoughtsError(
            Message(
                "review-after-game",
                "the coach reviews a game between people only once it has ended",
            )
        )
