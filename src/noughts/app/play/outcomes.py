"""What the result of a game is to one viewer."""

from noughts.protocol.play import GameView, ViewerOutcome


def outcome_of(view: GameView) -> ViewerOutcome | None:
    if view.turn is not None:
        return None
    if view.winner is None:
        return "drawn"
    if view.seats[view.winner].yours:
        return "won"
    return "lost" if any(seat.yours for seat in view.seats) else "over"
