"""The computer's opponents: five levels and some rule-based bots."""

from noughts.players.bot import Bot
from noughts.players.opponent import Opponent, OpponentError
from noughts.players.roster import BOTS, LEVELS, default_opponent, opponent_for

__all__ = ["BOTS", "LEVELS", "Bot", "Opponent", "OpponentError", "default_opponent", "opponent_for"]
