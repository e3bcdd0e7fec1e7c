"""The game in a terminal: redrawn in place, or as append-only text."""

from noughts.terminal.console import Console
from noughts.terminal.passwords import Passwords
from noughts.terminal.questions import ask_choices, ask_partner
from noughts.terminal.session import Session

__all__ = ["Console", "Passwords", "Session", "ask_choices", "ask_partner"]
