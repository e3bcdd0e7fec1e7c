"""Turns a file's bytes into text and lines, in the encodings that editors save."""

import codecs
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO

from noughts.formats.errors import FormatError
from noughts.i18n import Message

_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
PADDING = " \t\n\0\x1a\ufeff\xa0"
"""What may surround a line: spaces, the end-of-file mark of DOS, and a byte-order mark."""
_PIECE_BYTES = 65_536
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file's first bytes show it. Game files open with ASCII."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return encoding
    if len(start) >= 2 and start[:2].count(0) == 1:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def decode_text(data: bytes, declared_encoding: str = "") -> str:
    """What is not Unicode is read in the encoding that the file declares, or else Windows-1252."""
    if encoding := wide_encoding(data):
        return data.decode(encoding, errors="replace")
    for encoding in ("utf-8-sig", declared_encoding):
        try:
            return data.decode(encoding)
        except (ValueError, LookupError):
            continue
    return data.decode("cp1252", errors="replace")


def is_text(decoded: str) -> bool:
    return not _CONTROL_CHARACTER.search(decoded.strip(PADDING))


def numbered_lines(data: bytes) -> list[tuple[int, str]]:
    """The lines of a text file, without those that are blank or a spreadsheet's empty rows."""
    lines = [line.strip(PADDING) for line in decode_text(data).splitlines()]
    if not is_text("".join(lines)):
        raise FormatError(Message("not-text", "it is not a text file"))
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip(",;")]


def text_pieces(file: IO[bytes], declared_encoding: str = "") -> Iterator[str]:
    """The text of a file that may be too large to hold, decoded as `decode_text` would."""
    piece = file.read(_PIECE_BYTES)
    if encoding := wide_encoding(piece):
        pieces = chain([piece], iter(partial(file.read, _PIECE_BYTES), b""))
        yield from codecs.iterdecode(pieces, encoding, errors="replace")
        return
    while piece:
        # No character goes on past a space or a byte below it, so none is cut in two there.
        ending = bytearray()
        while len(ending) < _PIECE_BYTES and (byte := file.read(1)):
            ending += byte
            if byte <= b" ":
                break
        yield decode_text(piece + ending, declared_encoding)
        piece = file.read(_PIECE_BYTES)
