"""Bots that are not ours: Python files and Gomocup executables. Each runs in its own process.

A process contains accidents, but it is no sandbox. So only the local user may name such a bot.
"""

import os
from pathlib import Path

from noughts.i18n import Message, printable
from noughts.players.base_opponent import Opponent, OpponentError
from noughts.players.external.base import ExternalBot
from noughts.players.external.gomocup_bot import GomocupBot
from noughts.players.external.python_bot import PythonBot
from noughts.players.registry import opponent_for

__all__ = ["ExternalBot", "GomocupBot", "PythonBot", "local_opponent"]


def local_opponent(name: str) -> Opponent:
    """A built-in opponent or, failing that, a file. Never give it a name from the network."""
    try:
        return opponent_for(name)
    except OpponentError:
        path = Path(name)
        if not (os.path.exists(name) or path.suffix or len(path.parts) > 1):  # noqa: PTH110
            raise
    shown = printable(name[:200])
    if not os.path.isfile(name):  # noqa: PTH113 - Path's own test raises for an overlong name
        raise OpponentError(Message("no-such-file", "there is no file {name}", name=shown))
    if path.suffix.lower() == ".py":
        return PythonBot(path)
    if not os.access(path, os.X_OK):
        raise OpponentError(
            Message(
                "not-a-bot", "{name} is neither a .py file nor a program that can run", name=shown
            )
        )
    return GomocupBot(path)
