"""What a screen reader says as a game goes on, in the window and on the page."""

from noughts.i18n import Message, Sentences
from noughts.protocol.play import GameView


def announcement(before: GameView | None, view: GameView) -> Message:
    """What to say when `view` replaces `before`. Each piece of news is said once."""
    if before is None:
        return Sentences(view.title, view.rule, view.status)
    if view.news and view.turn is None and before.turn is not None:
        return Sentences(view.news, view.status)
    if view.offer_question and view.offer_question != before.offer_question:
        return Sentences(view.offer_question)
    if view.moves != before.moves and view.turn is not None:
        return Sentences(view.news, view.detail)
    return Sentences(view.news)
