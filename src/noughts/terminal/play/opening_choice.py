"""What a player types to make their choice in a Swap2 opening."""

from noughts.protocol.play import GameCommand, GameView
from noughts.rules import normalise


def how_to_choose(view: GameView) -> str:
    """Such as "Type x, o, or more". It is empty unless the viewer has a choice to make."""
    if not view.opening or "choose" not in view.can:
        return ""
    marks = _marks(view)
    *others, last = (
        key.lower() if marks.get(key, key) == key else f"{key.lower()} for {marks[key]}"
        for key in (option.key for option in view.opening.options)
    )
    comma = "," if len(others) > 1 else ""
    return f"Type {', '.join(others)}{comma} or {last}"


def typed_choice(line: str, view: GameView) -> GameCommand | None:
    """A side is named by its letter, which any keyboard has, or by its mark."""
    for option in view.opening.options if view.opening else ():
        if normalise(line) == option.key.lower() or line.strip() == _marks(view).get(option.key):
            return GameCommand("choose", option.key, view.revision)
    return None


def _marks(view: GameView) -> dict[str, str]:
    return {seat.side: seat.mark for seat in view.seats}
