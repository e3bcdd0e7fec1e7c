"""Drives a match: asks the computer for its moves, watches the clocks, and tells the players."""

from noughts.app.event_loop import EventLoop, SimpleLoop, Timer
from noughts.app.play.connection import GameConnection, GameListener
from noughts.app.play.runner import PACE_SECONDS, MatchRunner
from noughts.app.play.settings import FIRSTS, First, GameSettings

__all__ = [
    "FIRSTS",
    "PACE_SECONDS",
    "EventLoop",
    "First",
    "GameConnection",
    "GameListener",
    "GameSettings",
    "MatchRunner",
    "SimpleLoop",
    "Timer",
]
