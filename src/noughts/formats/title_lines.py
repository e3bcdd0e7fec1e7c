"""Tells a title, which a reader may skip, from a line that might hold a move.

Skipping a mistyped first move would give every later move to the wrong side. So where there is
doubt, a line is not a title, and the reader refuses it.
"""

import re

from noughts.rules import Game, normalise

# One or two Latin letters could be a cell, as SGF writes it.
_REAL_WORD = re.compile(r"[a-z]{3}|[^\W\d_a-z]{2}|[a-z][^\W\d_a-z]")
_HARMLESS_NUMBER = re.compile(
    r"""
    \b(?:
        (?:game|round|match|table|puzzle|lesson|week|day|year|class|page|no)\ ?[.:]?\ ?\d+
      | \d{4}[-./]\d\d?[-./]\d\d? (?:t[\d:.]+z?)?     # a date
      | \d\d?[-./]\d\d?[-./]\d{4}
      | (?:\d\d?\ )? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}
        (?:\ \d\d?,?)? \ \d{4}
      | (?:19|20)\d\d
      | \d\d?:\d\d (?::\d\d)?                         # a time
      | \d+(?:st|nd|rd|th)
      | \d+x\d+ (?:k\d)?                              # a board
      | [a-z]{4,}\d+                                  # a name such as level2
    )\b
    | 第\d+                                            # an ordinal in Chinese or Japanese
    """,
    re.VERBOSE,
)
# A letter beside a digit, as in hh8, or a lone letter before a number, as in "h 8".
_LIKE_COORDINATES = re.compile(r"[^\W\d_]\d|\d[^\W\d_]|\b[a-z]\W{1,2}\d")
TWO_COORDINATES = re.compile(r"(?<![\w.:-])[0-9]{1,2}\W{1,3}[0-9]{1,2}(?![\w:])")


def is_title(line: str, game: Game | None = None) -> bool:
    """With no `game`, the line is from a format in which one number alone is never a move."""
    line = normalise(line)
    text = _HARMLESS_NUMBER.sub(" ", line)
    if not _REAL_WORD.search(line) or _LIKE_COORDINATES.search(text):
        return False
    if game is None:
        return not TWO_COORDINATES.search(text)
    return not (has_numbered_cells(game) and any(character.isdigit() for character in text))


def has_numbered_cells(game: Game) -> bool:
    return game.cell_names[0].isdigit()
