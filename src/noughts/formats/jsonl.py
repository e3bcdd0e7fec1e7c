"""Our own export: a game a line, each with the format's version. It is read a line at a time."""

import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal, TextIO

from msgspec import UNSET, Meta, Struct

from noughts.formats.decoding import FormatError, decoded, wide_encoding
from noughts.i18n import Message, NoughtsError
from noughts.match import HistoryEntry, from_data, to_data
from noughts.protocol import codec
from noughts.protocol.record import RecordData

VERSIONS = 1, 2
"""Version 2 adds `start` and `swaps`. A game that needs neither is written as version 1."""
LONGEST_LINE = 1_000_000


class _Header(Struct):
    noughts: int | None = None


class _Line(RecordData, kw_only=True):
    me: Literal[0, 1] | None = None
    against: (
        tuple[Annotated[float, Meta(gt=-500, lt=500)], Annotated[float, Meta(gt=0, lt=100)]] | None
    ) = None


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    written = 0
    for entry in entries:
        data = to_data(entry.record)
        version = 1 if data.start is UNSET and data.swaps is UNSET else 2
        line = {
            "noughts": version,
            **codec.to_builtins(data),
            "me": entry.seat,
            "against": entry.against,
        }
        file.write(json.dumps(line) + "\n")
        written += 1
    return written, 0


def read(path: Path) -> Iterator[HistoryEntry]:
    title = 0
    found = False
    for number, line in _lines(path):
        if not (found or title or "{" in line):
            title = number
            continue
        try:
            yield _entry(line)
        except codec.NotJsonError:
            raise FormatError(
                Message("line-not-json", "line {line} is not a whole JSON object", line=number)
            ) from None
        except NoughtsError as error:
            raise FormatError(
                Message("at-line", "line {line}: {cause}", line=number, cause=error.message)
            ) from None
        found = True
    if title and not found:
        raise FormatError(
            Message("line-not-json", "line {line} is not a whole JSON object", line=title)
        )


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    with path.open("rb") as raw:
        wide = wide_encoding(raw.peek(4))
        # Latin-1 keeps the bytes, so that each line can have its encoding found.
        with io.TextIOWrapper(raw, wide or "latin-1", errors="replace") as file:
            number = 0
            while line := file.readline(LONGEST_LINE + 2):
                number += 1
                if len(line.rstrip("\n")) > LONGEST_LINE:
                    raise FormatError(
                        Message(
                            "export-line-too-long",
                            "line {line} is longer than the limit of 1 MB",
                            line=number,
                        )
                    )
                line = line if wide else decoded(line.encode("latin-1"))
                if line := line.strip(" \t\n\x1a\ufeff"):
                    yield number, line


def _entry(text: str) -> HistoryEntry:
    version = codec.decode(text, _Header).noughts
    if version is None:
        raise FormatError(Message("not-an-export", "that is not a game exported by Noughts"))
    if version not in VERSIONS:
        raise FormatError(
            Message("export-too-new", "it is from a newer Noughts: upgrade to read it")
        )
    line = codec.decode(text, _Line)
    record = from_data(line)
    rated = line.me is not None and record.ending and not (record.undone or record.helped)
    return HistoryEntry(record, line.me, line.against if rated else None)
