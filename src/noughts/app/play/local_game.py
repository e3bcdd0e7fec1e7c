"""A game that runs in this process."""

from noughts.app.play.connection import GameListener
from noughts.app.play.runner import MatchRunner
from noughts.protocol.play import GameCommand


class LocalGame:
    """A `GameConnection` for someone who plays every human seat."""

    remote = False
    _listener: GameListener

    def __init__(self, runner: MatchRunner) -> None:
        self._runner = runner

    def open(self, listener: GameListener) -> None:
        self._listener = listener
        self._runner.attach(listener, self._runner.human_seats)

    def send(self, command: GameCommand) -> None:
        self._runner.apply(command, self._listener)

    def close(self) -> None:
        self._runner.close()
