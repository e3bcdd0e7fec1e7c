"""Game files, in and out."""

from noughts.formats.errors import (
    BadGameError,
    FormatError,
    PartlyBadExportError,
    PartlyReadFileError,
)
from noughts.formats.reading import Finding, OtherFile, numbered_game, only_game, read, scan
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
    "numbered_game",
    "only_game",
    "pasted",
    "read",
    "scan",
    "write",
]
