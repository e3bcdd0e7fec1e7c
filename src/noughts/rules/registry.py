"""From any spelling of a game's key to its rules."""

import re
from collections.abc import Callable
from functools import lru_cache

from noughts.rules.errors import GameError, quoted
from noughts.rules.game import Game, normalise
from noughts.rules.variants.k_in_a_row import KInARow
from noughts.rules.variants.qubic import Qubic
from noughts.rules.variants.ultimate import Ultimate

FEATURED = ("3x3", "4x4", "misere", "ultimate", "qubic", "gomoku")
"""The games that menus offer."""

SIDES = range(3, 27)
LENGTHS = range(3, 7)
MOST_MISERE_CELLS = 25

_SPECIAL: dict[str, Callable[[], Game]] = {"ultimate": Ultimate, "qubic": Qubic}
_BOARD = re.compile(r"([0-9]{1,4})x([0-9]{1,4})(?:k([0-9]{1,4}))?")
_SUFFIXES = {"exact": "exact", "misere": "misère"}
_NAMED = {
    "3x3": ("3x3", "Tic-tac-toe"),
    "3x3-misere": ("misere", "Misère"),
    "15x15": ("gomoku", "Gomoku"),
    "15x15-exact": ("gomoku-exact", "Gomoku, exact"),
}


def default_length(width: int, height: int) -> int:
    shorter = min(width, height)
    return 3 if shorter == 3 else 4 if shorter <= 6 else 5


@lru_cache(maxsize=64)
def game_for(key: str) -> Game:
    """The game that `key` spells, or a GameError that says what is wrong with it."""
    board, *suffixes = normalise(str(key)).replace("è", "e").replace("×", "x").split("-")
    if board in _SPECIAL:
        if suffixes:
            raise GameError(f"{board} takes no suffix: -exact and -misere are for flat boards")
        return _SPECIAL[board]()
    if board == "misere":
        board, suffixes = "3x3", [*suffixes, "misere"]
    found = _BOARD.fullmatch("15x15" if board == "gomoku" else board)
    if not found or not set(suffixes) <= set(_SUFFIXES):
        raise GameError(
            f"there is no game {quoted(key)}: try {', '.join(FEATURED)} or a size such as 7x6k4"
        )
    width, height = int(found[1]), int(found[2])
    length = int(found[3]) if found[3] else default_length(width, height)
    return _flat(width, height, length, [suffix for suffix in _SUFFIXES if suffix in suffixes])


def _flat(width: int, height: int, length: int, suffixes: list[str]) -> KInARow:
    key = title = f"{width}x{height}"
    if width not in SIDES or height not in SIDES:
        raise GameError(f"a board's sides are {SIDES[0]} to {SIDES[-1]} cells long, not {key}")
    if length not in LENGTHS:
        raise GameError(f"a line is {LENGTHS[0]} to {LENGTHS[-1]} cells long, not {length}")
    if length > max(width, height):
        raise GameError(f"a line of {length} does not fit on a {key} board")
    if "misere" in suffixes and width * height > MOST_MISERE_CELLS:
        raise GameError(
            f"misère is for boards of up to {MOST_MISERE_CELLS} cells; {key} has {width * height}"
        )
    if length != default_length(width, height):
        key, title = f"{key}k{length}", f"{title}, {length} in a row"
    for suffix in suffixes:
        key, title = f"{key}-{suffix}", f"{title}, {_SUFFIXES[suffix]}"
    key, title = _NAMED.get(key, (key, title))
    return KInARow(key, title, width, height, length, "exact" in suffixes, "misere" in suffixes)
