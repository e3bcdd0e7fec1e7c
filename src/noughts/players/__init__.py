"""The computer's opponents: five levels and some rule-based bots."""

from noughts.players.bot import Bot
from noughts.players.opponent import Opponent, OpponentError
from noughts.players.roster import BOTS, LEVELS, DEFAULT, opponent_for

__all__ = ["BOTS", "LEVELS", "Bot", "Opponent", "OpponentError", "DEFAULT", "opponent_for"]
