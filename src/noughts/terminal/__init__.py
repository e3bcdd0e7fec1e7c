"""The game in a terminal: redrawn in place, or as append-only text."""

from noughts.terminal.console import Console
from noughts.terminal.questions import ask_choices
from noughts.terminal.session import play

__all__ = ["Console", "ask_choices", "play"]
