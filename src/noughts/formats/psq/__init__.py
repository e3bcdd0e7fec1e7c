"""Piskvork's files, which the Gomocup judge also writes.

A PSQ file has a header, one-based `x,y,ms` lines, and a trailer of two names and some codes. The
older REC file has the two names, zero-based lines on a board of 20x20, and a code.
"""

from noughts.formats.psq.reader import read, read_rec
from noughts.formats.psq.writer import write

__all__ = ["read", "read_rec", "write"]
