"""Builds the view of a match that one viewer gets."""

from collections.abc import Sequence

from noughts.app.advice import Advice
from noughts.app.scenes import board_view, side_views
from noughts.i18n import NO_MESSAGE, Message, all_of
from noughts.match import Match, SeatIndex, Seats
from noughts.protocol.board import SideView
from noughts.protocol.play import LISTED_ACTIONS, GameView, SeatView

_NO_ADVICE = Advice()


def game_view(
    match: Match,
    by: Seats,
    levels: Sequence[Message] = (NO_MESSAGE, NO_MESSAGE),
    news: Message = NO_MESSAGE,
    advice: Advice = _NO_ADVICE,
    search_failed: bool = False,
) -> GameView:
    """The match as the player of some seats sees it, as of its last tick."""
    record, offer = match.record, match.last_offer
    board = board_view(match.state, over=bool(record.ending))
    can: list[str] = [action for action in LISTED_ACTIONS if not match.refusal(action, by)]
    asked = offer if "accept" in can else None
    asking = offer if offer and offer.seat in by else None

    def seat_view(index: SeatIndex, side: SideView) -> SeatView:
        return SeatView(
            side=side.side,
            mark=side.mark,
            label=side.label,
            colour=side.colour,
            name=record.seats[index].shown_name or _unnamed(index, by),
            level=levels[index],
            yours=index in by,
            presence=match.presence[index],
            score=match.score(index),
            left_ms=record.left_ms(index),
        )

    first, second = side_views(record)
    return GameView(
        game=record.game.key,
        title=record.game.title,
        rule=record.game.rule,
        revision=match.revision,
        board=board,
        moves=record.move_names,
        seats=(seat_view(0, first), seat_view(1, second)),
        draws=match.score(None),
        turn=record.turn,
        winner=record.winning_seat,
        status=_status(match, search_failed),
        detail=record.cause_of_result or _absence(match) or board.note,
        news=news,
        elapsed_ms=record.elapsed_ms,
        running=match.clocks_run and not search_failed,
        offer=asked.action if asked else "",
        can=can,
        hint=advice.hint,
        values=advice.values,
        coaching=advice.working,
        paused=not match.in_play and not record.ending,
        search_failed=search_failed,
        offer_question=asked.question(record) if asked else NO_MESSAGE,
        offer_sent=asking is not None and asking.status == "waiting",
        offer_status=asking.report(record) if asking else NO_MESSAGE,
    )


def _unnamed(seat: int, by: Seats) -> Message:
    if list(by) == [seat]:
        return Message("you", "You")
    return Message("player-number", "Player {number}", number=seat + 1)


def _absence(match: Match) -> Message:
    pairs = zip(match.record.seats, match.presence, strict=True)
    away = [seat.label for seat, presence in pairs if presence in ("away", "gone")]
    if not away:
        return NO_MESSAGE
    return Message("dropped-out", "{players} dropped out, and may come back", players=all_of(away))


def _status(match: Match, search_failed: bool) -> Message:
    record, turn = match.record, match.record.turn
    if turn is None:
        return record.result
    if not match.in_play and match.presence != ["here", "here"]:
        return Message("status-waiting", "Waiting for a player")
    seat = record.seats[turn]
    if search_failed:
        return Message("status-search-failed", "{player} could not move", player=seat.label)
    if seat.bot:
        return Message("status-thinking", "{player} is thinking", player=seat.label)
    return Message("status-to-move", "{player} to move", player=seat.label)
