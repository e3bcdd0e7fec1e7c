"""Picks the format by a file's extension, and names the file in every error."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from noughts.formats import csv_export, jsonl, move_list, psq, sgf
from noughts.formats.errors import FormatError
from noughts.i18n import Message, NoughtsError, printable
from noughts.match import HistoryEntry, Record
from noughts.rules import Game

LARGEST_FILE = 10_000_000
_READERS = {".sgf": sgf.read, ".psq": psq.read}
_WRITERS = {".jsonl": jsonl.write, ".csv": csv_export.write, ".sgf": sgf.write}
_JSONL_EXTENSIONS = ".jsonl", ".ndjson", ".json"
_OTHER_PROGRAMS_EXTENSIONS = ".lib", ".pos", ".rec", ".rif", ".sav", ".zip"
WRITABLE = tuple(_WRITERS)


def read(path: Path, game: Game | None = None) -> Iterator[HistoryEntry]:
    """The games in a file. All of it is checked before the first one is given.

    `game` is needed for a bare list of moves, and settles the rules where a file leaves them open.
    """
    suffix = path.suffix.lower()
    with _errors_naming(path):
        if suffix in _JSONL_EXTENSIONS:
            for _ in jsonl.read(path):  # It may be too large to hold, so it is read twice.
                pass
            yield from jsonl.read(path)
            return
        if suffix == ".csv" and game is None:
            raise FormatError(
                Message(
                    "csv-not-importable",
                    "a CSV export is for spreadsheets: import the .jsonl export",
                )
            )
        yield from map(HistoryEntry, _read_records(path, suffix, game))


def _read_records(path: Path, suffix: str, game: Game | None) -> list[Record]:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise FormatError(Message("file-too-large", "it is larger than the limit of 10 MB"))
    try:
        return _READERS.get(suffix, move_list.read)(data, game)
    except FormatError:
        if suffix not in _OTHER_PROGRAMS_EXTENSIONS:
            raise
    raise FormatError(
        Message(
            "unread-format",
            "Noughts does not read {extension} files: give it SGF, PSQ or a list of moves",
            extension=suffix,
        )
    )


def write(path: Path, entries: Iterable[HistoryEntry]) -> tuple[int, int]:
    """Returns how many games were written, and how many the format cannot hold.

    A file that is there already is replaced only once the new one is whole.
    """
    with _errors_naming(path):
        writer = _WRITERS.get(path.suffix.lower())
        if writer is None:
            raise FormatError(
                Message(
                    "unknown-extension",
                    "the name must end in {others} or {last}",
                    others=", ".join(WRITABLE[:-1]),
                    last=WRITABLE[-1],
                )
            )
        draft = path.with_name(f".{os.getpid()}.noughts.tmp")
        try:
            draft.touch(mode=0o600)
            with draft.open("w", encoding="utf-8", newline="") as file:
                counts = writer(entries, file)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return counts


def _cause_of(error: Exception) -> Message | str:
    if isinstance(error, NoughtsError):
        return error.message
    return str(error.strerror if isinstance(error, OSError) else error)


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    try:
        yield
    except (NoughtsError, OSError, UnicodeError) as error:
        cause = _cause_of(error)
        raise FormatError(
            Message("in-file", "{file}: {cause}", file=printable(str(path)), cause=cause)
        ) from None
