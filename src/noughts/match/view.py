"""The snapshot of a match that every front end draws: plain data, ready for JSON."""

from collections.abc import Sequence
from typing import Literal, TypedDict, get_args

from noughts.match.board import BoardView, board_of
from noughts.match.match import Action, Match, Presence, Seats
from noughts.match.record import Record
from noughts.rules import Side

_ACTIONS = get_args(Action)


class SideView(TypedDict):
    """How a seat's marks are shown and spoken of."""

    side: Side
    mark: str
    label: str
    colour: int
    """0 for red, 1 for blue."""


class SeatView(SideView):
    name: str
    """Who sits here, to this viewer: a name, "You" or "Player 2"."""
    level: str
    """What the computer here is known as; empty for a person."""
    yours: bool
    presence: Presence
    score: int
    left_ms: int | None


class HintView(TypedDict):
    text: str
    cells: list[int]
    lines: list[list[int]]


class MoveLabel(TypedDict):
    """What a move is worth."""

    symbol: str
    """Empty for an estimate."""
    text: str
    short: str
    """Both in a few letters of ASCII."""
    words: str
    tone: Literal["good", "even", "bad", "guess"]


class Advice(TypedDict):
    hint: HintView | None
    values: dict[str, MoveLabel] | None
    """By a move's name; None while they are switched off."""
    coaching: bool
    """Whether more advice is on its way."""


NO_ADVICE = Advice(hint=None, values=None, coaching=False)


class GameView(Advice):
    game: str
    title: str
    rule: str
    revision: int
    board: BoardView
    moves: list[str]
    seats: list[SeatView]
    """Player 1, then player 2."""
    draws: int
    turn: int | None
    """The seat to move; None once the game is over."""
    winner: int | None
    status: str
    """Whose turn it is, or the result line."""
    detail: str
    """How the game ended, or else what to know about the position."""
    news: str
    """What just happened, to be announced once. Empty when a view is only sent again."""
    elapsed_ms: int
    running: bool
    """If so, a front end adds the time since the view came to `elapsed_ms`, and takes it from the
    `left_ms` of the seat to move."""
    offer: str
    """What the other player is asking this one for: "undo", "new" or nothing."""
    can: list[Action]


def side_views(record: Record) -> list[SideView]:
    """X is red and O is blue. Other marks take what is left, red first."""
    first, second = (seat.mark.upper() for seat in record.seats)
    swapped = first == "O" or second == "X"
    return [
        SideView(
            side=record.side_of(index), mark=seat.mark, label=seat.label, colour=index ^ swapped
        )
        for index, seat in enumerate(record.seats)
    ]


def view_of(
    match: Match,
    by: Seats,
    levels: Sequence[str] = ("", ""),
    news: str = "",
    advice: Advice = NO_ADVICE,
) -> GameView:
    """The match as the player of some seats sees it, as of its last tick."""
    record, offer, looks = match.record, match.offer, side_views(match.record)
    board = board_of(match.state, over=bool(record.ending))
    seats = [
        SeatView(
            **looks[index],
            name=seat.name or ("You" if list(by) == [index] else f"Player {index + 1}"),
            level=levels[index],
            yours=index in by,
            presence=match.presence[index],
            score=match.score(index),
            left_ms=record.left_ms(index),
        )
        for index, seat in enumerate(record.seats)
    ]
    return GameView(
        **advice,
        game=record.game.key,
        title=str(record.game.title),
        rule=str(record.game.rule),
        revision=match.revision,
        board=board,
        moves=record.move_names,
        seats=seats,
        draws=match.score(None),
        turn=record.turn,
        winner=record.winner,
        status=_status(match),
        detail=record.why or _absence(match) or board["note"],
        news=news,
        elapsed_ms=record.elapsed_ms,
        running=match.running and not match.patient,
        offer=offer.action if offer and not match.refusal("accept", by) else "",
        can=[action for action in _ACTIONS if not match.refusal(action, by)],
    )


def _absence(match: Match) -> str:
    pairs = zip(match.record.seats, match.presence, strict=True)
    away = [seat.label for seat, presence in pairs if presence in ("away", "gone")]
    return f"{' and '.join(away)} dropped out, and may come back" if away else ""


def _status(match: Match) -> str:
    record = match.record
    if record.turn is None:
        return record.result
    if not match.running and match.presence != ["here", "here"]:
        return "Waiting for a player"
    seat = record.seats[record.turn]
    return f"{seat.label} is thinking" if seat.bot else f"{seat.label} to move"
