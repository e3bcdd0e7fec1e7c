"""The ways in which a game's key, a move or a set-up can be wrong."""

from noughts.i18n import NoughtsError


class GameError(NoughtsError):
    """No game has that key."""


class MoveError(NoughtsError):
    """A move that cannot be read, or cannot be played in this position."""


class SetupError(NoughtsError):
    """A position that cannot be read, or that the rules do not allow."""
