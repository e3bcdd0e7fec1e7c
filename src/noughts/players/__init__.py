"""The computer's opponents: five levels and some rule-based bots."""

from noughts.players.bot import Bot
from noughts.players.opponent import ForfeitError, Opponent, OpponentError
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
