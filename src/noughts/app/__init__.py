"""Drives a match: asks the computer for its moves, watches the clocks, and tells the players."""

from noughts.app.event_loop import Loop, SimpleLoop, Timer
from noughts.app.play.connection import Listener, Table
from noughts.app.play.runner import PACE_SECONDS, Runner
from noughts.app.play.settings import FIRSTS, Choices, First

__all__ = [
    "FIRSTS",
    "PACE_SECONDS",
    "Choices",
    "First",
    "Listener",
    "Loop",
    "Runner",
    "SimpleLoop",
    "Table",
    "Timer",
]
