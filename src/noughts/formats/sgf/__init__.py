"""Smart Game Format. A record holds the main line of a game, and a tree its variations too."""

from noughts.formats.sgf.reader import read
from noughts.formats.sgf.writer import write

__all__ = ["read", "write"]
