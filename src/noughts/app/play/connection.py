"""All that a front end knows of a game, whether it runs here or on another machine."""

from typing import Protocol

from noughts.match import GameCommand, GameView


class GameListener(Protocol):
    """Called on the front end's own thread. Every command is answered by `show` or `refuse`."""

    def show(self, view: GameView) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def tell(self, message: str) -> None:
        """Something that the player should know, apart from the game."""

    def end(self, reason: str) -> None:
        """The table has gone, and nothing more will come from it."""


class GameConnection(Protocol):
    def open(self, listener: GameListener) -> None:
        """Begin. The listener is shown the game, and every change to it."""

    def send(self, command: GameCommand) -> None: ...

    def close(self) -> None: ...
