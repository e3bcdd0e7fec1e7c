"""Drives a match: asks the computer for its moves, watches the clocks, and tells the players."""

from noughts.runner.choices import FIRSTS, Choices, First
from noughts.runner.loop import Loop, SimpleLoop, Timer
from noughts.runner.runner import PACE_SECONDS, Runner
from noughts.runner.table import Listener, Table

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
