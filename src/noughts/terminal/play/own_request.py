"""How the player's own request, for an undo or a new game, is reported."""

from noughts.i18n import phrase
from noughts.protocol.play import GameView


def request_status(view: GameView) -> str:
    """Empty if there is no request to report on."""
    status = phrase(view.offer_status)
    return f"{status} To cancel, type withdraw." if view.offer_sent else status


def news_repeats_status(before: GameView | None, view: GameView) -> bool:
    """Whether all that has happened is that the request was made or declined."""
    if before is None or not view.offer_status or view.offer_status == before.offer_status:
        return False
    return view.moves == before.moves and view.turn == before.turn
