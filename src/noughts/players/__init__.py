"""The computer's opponents: five levels and some rule-based bots."""

from noughts.players.base_opponent import ForfeitError, Opponent, OpponentError
from noughts.players.library_bot import Bot
from noughts.players.registry import BOTS, DEFAULT, LEVELS, opponent_for

__all__ = [
    "BOTS",
    "DEFAULT",
    "LEVELS",
    "Bot",
    "ForfeitError",
    "Opponent",
    "OpponentError",
    "opponent_for",
]
