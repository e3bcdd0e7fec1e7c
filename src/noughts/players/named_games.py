"""The games in which opponents have been measured, and which of them another game is like."""

from noughts.engine import is_always_solved
from noughts.players.variant_tactics import tactics_for
from noughts.rules import FEATURED, Game

NAMED_GAMES = (*FEATURED, "gomoku-exact")

_SHORTEST_SIDE_LIKE_GOMOKU = 9  # On a narrower board, the search has no network to guide it.


def most_like(game: Game) -> str:
    """The key of the named game whose rungs and ratings serve for `game`."""
    if game.key in NAMED_GAMES:
        return game.key
    if is_always_solved(game):
        if not tactics_for(game).lines_are_good:
            return "misere"
        return "3x3" if game.line_length == 3 else "4x4"
    shortest_side = min(game.layout.width, game.layout.height)
    if game.line_length == 5 and shortest_side >= _SHORTEST_SIDE_LIKE_GOMOKU:
        return "gomoku-exact" if game.exact else "gomoku"
    return "qubic"
