"""Finds a game's rules from any spelling of its key."""

import re
from collections.abc import Callable
from functools import lru_cache

from noughts.i18n import Message, quoted
from noughts.rules.errors import GameError
from noughts.rules.game import Game, normalise
from noughts.rules.variants.k_in_a_row import KInARow, default_line_length
from noughts.rules.variants.misere import Misere
from noughts.rules.variants.qubic import Qubic
from noughts.rules.variants.renju import Renju
from noughts.rules.variants.ultimate import Ultimate
from noughts.rules.variants.vanishing import Vanishing

NAMED_VARIANTS: dict[str, Callable[[], Game]] = {
    "ultimate": Ultimate,
    "qubic": Qubic,
    "renju": Renju,
    "vanishing": Vanishing,
}
"""The variants that have one size, by key. Other keys give a size, such as 7x6k4-exact."""

FEATURED = ("3x3", "4x4", "misere", "vanishing", "ultimate", "qubic", "gomoku", "renju")
"""The games that menus offer."""

_SIZE = re.compile(r"([0-9]{1,4})x([0-9]{1,4})(?:k([0-9]{1,4}))?")
_SUFFIXES = {"exact", "misere"}


@lru_cache(maxsize=64)
def game_for(key: str) -> Game:
    """The game that `key` spells. Raises GameError, with the cause, if there is none."""
    name, *suffixes = normalise(str(key)).replace("è", "e").replace("×", "x").split("-")
    if name in NAMED_VARIANTS:
        if suffixes:
            raise GameError(
                Message(
                    "game-takes-no-suffix",
                    "{game} takes no suffix: -exact and -misere go with gomoku, or a size "
                    "such as 4x4",
                    game=name,
                )
            )
        return NAMED_VARIANTS[name]()
    if name == "misere":
        name, suffixes = "3x3", [*suffixes, "misere"]
    size = _SIZE.fullmatch("15x15" if name == "gomoku" else name)
    if not size or not set(suffixes) <= _SUFFIXES:
        raise GameError(
            Message(
                "no-such-game",
                "there is no game {key}: try {featured} or a size such as 7x6k4",
                key=quoted(key),
                featured=", ".join(FEATURED),
            )
        )
    width, height = int(size[1]), int(size[2])
    line_length = int(size[3]) if size[3] else default_line_length(width, height)
    variant = Misere if "misere" in suffixes else KInARow
    return variant(width, height, line_length, exact="exact" in suffixes)
