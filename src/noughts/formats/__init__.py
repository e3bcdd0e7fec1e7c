"""Game files, in and out."""

from noughts.formats.errors import (
    BadGameError,
    FormatError,
    PartlyBadExportError,
    PartlyReadFileError,
)
from noughts.formats.reading import Finding, OtherFile, only_game, read, scan
from noughts.formats.source import Origin, ReadOptions, name_of, pasted
from noughts.formats.writing import WRITABLE, write

__all__ = [
    "WRITABLE",
    "BadGameError",
    "Finding",
    "FormatError",
    "Origin",
    "OtherFile",
    "PartlyBadExportError",
    "PartlyReadFileError",
    "ReadOptions",
    "name_of",
    "only_game",
    "pasted",
    "read",
    "scan",
    "write",
]
