"""What a session needs of a screen."""

from typing import Protocol

from noughts.protocol.board import Scene
from noughts.protocol.play import GameView
from noughts.terminal.canvas import Canvas


class Screen(Protocol):
    def show(self, view: GameView, scene: Scene) -> None: ...

    def say(self, message: str) -> None:
        """A sentence or two, which stay until the next entry."""

    def explain(self, lines: list[str]) -> None:
        """A longer answer, such as the help."""

    def invite(self, link: str, poster: Canvas | None) -> None:
        """A host's link, to keep in sight, and a poster to show until the game begins."""

    def prompt(self, question: str) -> None:
        """Input is wanted: the answer to a question or, if there is none, a move."""

    def entered(self) -> None:
        """A line has been typed."""

    def close(self) -> None: ...
