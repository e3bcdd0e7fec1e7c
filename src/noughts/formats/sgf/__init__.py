"""Smart Game Format, for flat boards. Of a game with variations, the main line is read."""

from noughts.formats.sgf.reader import read
from noughts.formats.sgf.writer import write

__all__ = ["read", "write"]
