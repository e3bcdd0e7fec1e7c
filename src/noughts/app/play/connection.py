"""All that a front end knows of a game, whether it runs here or on another machine."""

from typing import Protocol

from noughts.match import Command, View


class Listener(Protocol):
    """Called on the front end's own thread. Every command is answered by `show` or `refuse`."""

    def show(self, view: View) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def tell(self, message: str) -> None:
        """Something that the player should know, apart from the game."""

    def end(self, reason: str) -> None:
        """The table has gone, and nothing more will come from it."""


class Table(Protocol):
    def open(self, listener: Listener) -> None:
        """Begin. The listener is shown the game, and every change to it."""

    def send(self, command: Command) -> None: ...

    def close(self) -> None: ...
