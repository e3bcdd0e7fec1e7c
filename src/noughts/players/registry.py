"""Every built-in opponent, by name."""

from noughts.i18n import ENGLISH, Message, quoted
from noughts.players.adaptive import Adaptive
from noughts.players.base_opponent import Opponent, OpponentError
from noughts.players.ladder import RUNGS
from noughts.players.levels import LEVELS
from noughts.players.menace import Menace
from noughts.players.rule_bots import BLOCKER, CLASSIC, RANDOM, RULES
from noughts.rules import game_for

__all__ = ["BOTS", "DEFAULT", "LEVELS", "opponent_for"]

DEFAULT = LEVELS[2]
BOTS = (RANDOM, CLASSIC, BLOCKER, RULES, Menace())

_SPELLINGS: dict[str, Opponent] = {
    **{opponent.key: opponent for opponent in (*LEVELS, *RUNGS, *BOTS)},
    **{str(level.number): level for level in LEVELS},
    **{ENGLISH.phrase(level.name(game_for("3x3"))): level for level in LEVELS},
    **{ENGLISH.phrase(rung.name(game_for("3x3"))).lower(): rung for rung in RUNGS},
    "adaptive": Adaptive(),
    "difficult": LEVELS[3],
    "strongest": LEVELS[4],
}


def opponent_for(name: str) -> Opponent:
    try:
        found = _SPELLINGS["".join(str(name).lower().split())]
        # These two learn, so each caller gets one of its own.
        return type(found)() if isinstance(found, Menace | Adaptive) else found
    except KeyError:
        bots = ", ".join(bot.key for bot in BOTS)
        raise OpponentError(
            Message(
                "no-such-opponent",
                "there is no opponent {name}: try rung1 to rung12, adaptive, level0 to level4,"
                " or {bots}",
                name=quoted(name),
                bots=bots,
            )
        ) from None
