"""Every built-in opponent, by name."""

from noughts.players.levels import LEVELS
from noughts.players.opponent import Opponent, OpponentError
from noughts.players.simple import BLOCKER, CLASSIC, RANDOM, RULES
from noughts.rules import Game, game_for, quoted

__all__ = ["BOTS", "LEVELS", "DEFAULT", "opponent_for"]

DEFAULT = LEVELS[2]
BOTS = (RANDOM, CLASSIC, BLOCKER, RULES)

_SPELLINGS: dict[str, Opponent] = {
    **{opponent.key: opponent for opponent in (*LEVELS, *BOTS)},
    **{str(level.number): level for level in LEVELS},
    **{level.name(game_for("3x3")): level for level in LEVELS},
    "difficult": LEVELS[3],
    "strongest": LEVELS[4],
}


def opponent_for(name: str) -> Opponent:
    try:
        return _SPELLINGS["".join(str(name).lower().split())]
    except KeyError:
        bots = ", ".join(bot.key for bot in BOTS)
        raise OpponentError(
            f"there is no opponent {quoted(name)}: try level0 to level4, or {bots}"
        ) from None


