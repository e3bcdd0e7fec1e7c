"""The ratings of the rungs and levels, as benchmarks/ladder.py has measured them."""

from functools import cache

import msgspec

from noughts.players.named_games import NAMED_GAMES, most_like
from noughts.rules import Game

POINTS_PER_LOG_ODDS = 271
"""A settled player who is rated this much higher takes e points for each that the other takes."""


def rating_of(key: str, game: Game) -> int | None:
    """On the scale that players see. None for any opponent but a rung or a level."""
    return _ratings()[most_like(game)].get(key)


def has_measured_ratings(game: Game) -> bool:
    """If not, its ratings are borrowed from the named game that is most like it."""
    return game.key in NAMED_GAMES


@cache
def _ratings() -> dict[str, dict[str, int]]:
    """By game, and then by opponent."""
    from pathlib import Path  # `import noughts` does without it

    text = Path(__file__).with_name("ratings.json").read_bytes()
    return msgspec.json.decode(text, type=dict[str, dict[str, int]])
