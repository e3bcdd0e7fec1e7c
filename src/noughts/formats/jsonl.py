"""Our own export: a game a line, each with the format's version. It is read a line at a time."""

import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from noughts.formats.text import FormatError, decoded, wide_encoding
from noughts.i18n import NoughtsError
from noughts.match import HistoryEntry, Skill, field, from_json, to_json

VERSION = 1
LONGEST_LINE = 1_000_000


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    written = 0
    for entry in entries:
        line = {"noughts": VERSION, **to_json(entry.record)}
        file.write(json.dumps(line | {"me": entry.seat, "against": entry.against}) + "\n")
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
            yield _entry(json.loads(line))
        except NoughtsError as error:
            raise FormatError(f"line {number}: {error}") from None
        except (ValueError, RecursionError):
            raise FormatError(f"line {number} is not a whole JSON object") from None
        found = True
    if title and not found:
        raise FormatError(f"line {title} is not a whole JSON object")


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    with path.open("rb") as raw:
        wide = wide_encoding(raw.peek(4))
        # Latin-1 keeps the bytes, so that each line can have its encoding found.
        with io.TextIOWrapper(raw, wide or "latin-1", errors="replace") as file:
            number = 0
            while line := file.readline(LONGEST_LINE + 2):
                number += 1
                if len(line.rstrip("\n")) > LONGEST_LINE:
                    raise FormatError(f"line {number} is longer than the limit of 1 MB")
                line = line if wide else decoded(line.encode("latin-1"))
                if line := line.strip(" \t\n\x1a\ufeff"):
                    yield number, line


def _entry(data: Any) -> HistoryEntry:
    if not isinstance(data, dict) or "noughts" not in data:
        raise FormatError("that is not a game exported by Noughts")
    if field(data, "noughts", int) != VERSION:
        raise FormatError("it is from a newer Noughts: upgrade to read it")
    record, seat = from_json(data), data.get("me")
    if seat is not None and (type(seat) is not int or seat not in (0, 1)):
        raise FormatError("me must be 0, 1 or null")
    rated = seat is not None and record.ending and not (record.undone or record.helped)
    return HistoryEntry(record, seat, _skill(data.get("against")) if rated else None)


def _skill(value: Any) -> Skill | None:
    match value:
        case None:
            return None
        case [int() | float() as mu, int() | float() as sigma] if abs(mu) < 500 and 0 < sigma < 100:
            return float(mu), float(sigma)
    raise FormatError("against must be null, or a skill such as [25.0, 1.0]")
