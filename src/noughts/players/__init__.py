"""The computer's opponents: a ladder of twelve, five levels and some rule-based bots."""

from noughts.players.base_opponent import ForfeitError, Opponent, OpponentError
from noughts.players.ladder import RUNGS, Rung, rungs_for
from noughts.players.library_bot import Bot
from noughts.players.ratings import POINTS_PER_LOG_ODDS, has_measured_ratings, rating_of
from noughts.players.registry import BOTS, DEFAULT, LEVELS, opponent_for

__all__ = [
    "BOTS",
    "DEFAULT",
    "LEVELS",
    "POINTS_PER_LOG_ODDS",
    "RUNGS",
    "Bot",
    "ForfeitError",
    "Opponent",
    "OpponentError",
    "Rung",
    "has_measured_ratings",
    "opponent_for",
    "rating_of",
    "rungs_for",
]
