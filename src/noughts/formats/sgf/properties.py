"""The values of SGF properties that both the reader and the writer need."""

from string import ascii_lowercase

from noughts.rules import Side

COORDINATES = ascii_lowercase
"""A point is its column and then its row. `aa` is the top left."""

SIDES_BY_COLOUR: dict[str, Side] = {"B": "X", "W": "O"}

OWN_RULES_PREFIX = "noughts "
"""RU[noughts 4x4k3] names one of our games exactly."""

LAST_MOVE = "LM"
"""Our own property, for the last move before a set-up position. In Ultimate it opens a board."""

SWAP2_PREFIX = "swap2"
"""ON, the opening's name, lists the choices that were made: ON[swap2 more X]."""
