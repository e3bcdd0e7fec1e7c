"""The ways in which a game's key, a move or a set-up can be wrong."""

from noughts.i18n import NoughtsError


class GameError(NoughtsError):
    """No game has that key."""


class MoveError(NoughtsError):
    """A move that cannot be read, or cannot be played in this position."""


class SetupError(NoughtsError):
    """A position that cannot be read, or that the rules do not allow."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def sentence(message: object) -> str:
    text = str(message)
    opening = text[:1].upper() if text.partition(" ")[0].isalpha() else text[:1]
    return opening + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
