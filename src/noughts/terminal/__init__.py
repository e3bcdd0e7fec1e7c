"""The game in a terminal: redrawn in place, or as append-only text."""

from noughts.terminal.console import Console
from noughts.terminal.passwords import Passwords
from noughts.terminal.play.game_prompt import GamePrompt
from noughts.terminal.setup_questions import ask_partner, ask_settings

__all__ = ["Console", "GamePrompt", "Passwords", "ask_partner", "ask_settings"]
