"""One open file that games are read from, wherever it was found, and how it is to be read."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from noughts.formats.errors import FormatError
from noughts.i18n import Message, Verbatim, printable
from noughts.rules import Game

LARGEST_WHOLE_FILE = 10_000_000
"""The limit for the formats that are read into memory in one piece."""

Origin = Path | bytes
"""A file, a folder or standard input; or the contents themselves, which were pasted."""
STANDARD_INPUT = Path("-")


def pasted(text: str) -> Origin:
    return text.encode(errors="replace")


def name_of(origin: Origin) -> Message:
    """What a sentence calls it."""
    if isinstance(origin, bytes):
        return Message("pasted-text", "the text")
    if origin == STANDARD_INPUT:
        return Message("standard-input", "standard input")
    return Verbatim(printable(origin.name or str(origin)))


@dataclass(frozen=True)
class ReadOptions:
    game: Game | None = None
    """A bare list of moves needs it. It also settles the rules where a file leaves them open."""
    skip_bad_lines: bool = False
    """Whether the rest of one of our own exports is read, when a line of it is bad."""


@dataclass(frozen=True)
class Source:
    name: str
    """A path, which may lead into archives, as in games.zip/1.psq. Pasted text has none."""
    file: IO[bytes]
    """It can seek, and starts at its beginning."""
    size: int
    options: ReadOptions
    report_progress: Callable[[float], None]
    """Is told what share of this file has been read, from 0 to 1."""

    @property
    def extension(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    def peek(self, count: int) -> bytes:
        start = self.file.read(count)
        self.file.seek(0)
        return start

    def read_whole(self) -> bytes:
        if self.size > LARGEST_WHOLE_FILE:
            raise FormatError(Message("file-too-large", "it is larger than the limit of 10 MB"))
        return self.file.read(LARGEST_WHOLE_FILE)

    def report_position(self) -> None:
        """Report progress by how far the file has been read."""
        self.report_progress(self.file.tell() / max(self.size, 1))
