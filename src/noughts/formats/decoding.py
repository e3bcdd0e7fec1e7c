"""From the bytes that people really save to text."""

import codecs

from noughts.i18n import Message, NoughtsError

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


class FormatError(NoughtsError):
    """A file cannot be read or written. The message names the place and the cause."""


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file's first bytes show it. Game files open with ASCII."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if len(start) >= 2 and start[:2].count(0) == 1:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def decoded(data: bytes, declared: str = "") -> str:
    """What is not Unicode is read in the encoding that the file declares, or else Windows-1252."""
    if encoding := wide_encoding(data):
        return data.decode(encoding, errors="replace")
    for encoding in ("utf-8-sig", declared):
        try:
            return data.decode(encoding)
        except (ValueError, LookupError):
            continue
    return data.decode("cp1252", errors="replace")


def line_place(number: int) -> Message:
    return Message("place-line", "line {number}", number=number)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold something."""
    lines = (line.strip(" \t\0\x1a\ufeff\xa0") for line in text.splitlines())
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip(",;")]
