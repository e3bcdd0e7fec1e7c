"""Writes games in the format that a file's extension names."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from noughts.formats import csv_export, jsonl, psq, sgf
from noughts.formats.errors import FormatError, errors_naming
from noughts.i18n import Message
from noughts.match import HistoryEntry

WRITERS = {".jsonl": jsonl.write, ".csv": csv_export.write, ".sgf": sgf.write, ".psq": psq.write}
WRITABLE = tuple(WRITERS)


def write(path: Path, entries: Iterable[HistoryEntry]) -> tuple[int, int]:
    """Returns how many games were written, and how many the format cannot hold.

    A file that is there already is replaced only once the new one is whole.
    """
    with errors_naming(str(path)):
        writer = WRITERS.get(path.suffix.lower())
        if writer is None:
            raise FormatError(
                Message(
                    "unknown-extension",
                    "the name must end in {others} or {last}",
                    others=", ".join(WRITABLE[:-1]),
                    last=WRITABLE[-1],
                )
            )
        with replacing(path) as file:
            return writer(entries, file)


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A draft to write to, which takes the path's place if the block ends without an error."""
    draft = path.with_name(f".{os.getpid()}.noughts.tmp")
    try:
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
