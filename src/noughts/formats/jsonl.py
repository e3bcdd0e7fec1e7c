"""Our own export: a game a line, each with the format's version. It is read a line at a time."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated, Literal, TextIO

from msgspec import UNSET, Meta, Struct

from noughts.formats.decoding import PADDING, decode_text, wide_encoding
from noughts.formats.errors import (
    FormatError,
    PartlyBadExportError,
    error_at,
    line_place,
    result_or_error,
)
from noughts.formats.record_builder import GAME_TOO_LONG, MOST_MOVES
from noughts.formats.source import Source
from noughts.formats.title_lines import is_title
from noughts.i18n import Message
from noughts.match import HistoryEntry, from_data, to_data
from noughts.protocol import codec
from noughts.protocol.record import RecordData

VERSIONS = 1, 2
"""Version 2 adds `start`, `opening` and dates before 1970. Other games are written as version 1."""
LONGEST_LINE = 1_000_000
DEEPEST_NESTING = 20

_CHECKING_SHARE = 0.3
"""About how much of the time of an import goes on checking the file beforehand."""
_JSON_SYNTAX = re.compile(r'[][{}]|":')
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_NOT_AN_EXPORT = Message("not-an-export", "that is not a game exported by Noughts")


class _VersionOnly(Struct):
    noughts: int | None = None


class _ExportedGame(RecordData, kw_only=True):
    me: Literal[0, 1] | None = None
    """The seat of the user who exported it."""
    against: (
        tuple[Annotated[float, Meta(gt=-500, lt=500)], Annotated[float, Meta(gt=0, lt=100)]] | None
    ) = None
    """For a rated game, the mean and deviation of the opponent's rating."""


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    written = 0
    for entry in entries:
        data = to_data(entry.record)
        fits_version_1 = data.start is UNSET and data.opening is UNSET and data.started >= 0
        line = {
            "noughts": 1 if fits_version_1 else 2,
            **codec.to_builtins(data),
            "me": entry.seat,
            "against": entry.against,
        }
        file.write(json.dumps(line) + "\n")
        written += 1
    return written, 0


def read(source: Source) -> Iterator[HistoryEntry | FormatError]:
    """Ratings follow from all the games together, so by default one bad line keeps all out."""
    if source.options.skip_bad_lines:
        for found in _entries(source):
            source.report_position()
            yield found
        return
    count, first_error = 0, None
    for found in _entries(source):  # It may be too large to hold, so it is read twice.
        source.report_progress(_CHECKING_SHARE * source.file.tell() / source.size)
        if isinstance(found, HistoryEntry):
            count += 1
        else:
            first_error = first_error or found
    if first_error:
        raise PartlyBadExportError(first_error.message) if count else first_error
    source.file.seek(0)
    for number, found in enumerate(_entries(source), 1):
        source.report_progress(_CHECKING_SHARE + (1 - _CHECKING_SHARE) * number / max(count, 1))
        yield found


def _entries(source: Source) -> Iterator[HistoryEntry | FormatError]:
    """The first line may be a title, if games follow it."""
    title_line, found_game = None, False
    for number, line in _numbered_lines(source):
        is_first = title_line is None and not found_game
        if is_first and not _JSON_SYNTAX.search(line) and is_title(line):
            title_line = number
            continue
        found_game = True
        yield result_or_error(line_place(number), partial(_parse_entry, line))
    if title_line is not None and not found_game:
        raise error_at(line_place(title_line), _NOT_AN_EXPORT)


def _numbered_lines(source: Source) -> Iterator[tuple[int, str]]:
    wide = wide_encoding(source.peek(4))
    # Latin-1 keeps the bytes, so that each line can have its encoding found.
    file = io.TextIOWrapper(source.file, wide or "latin-1", errors="replace")
    try:
        number = 0
        while line := file.readline(LONGEST_LINE + len("\r\n")):
            number += 1
            if len(line.rstrip("\n")) > LONGEST_LINE:
                cause = Message("export-line-too-long", "it is longer than the limit of 1 MB")
                raise error_at(line_place(number), cause)
            if not wide:
                line = decode_text(line.encode("latin-1"))
            if line := line.strip(PADDING):
                yield number, line
    finally:
        if not file.closed:
            file.detach()  # Otherwise it would close the source's file.


def _check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return
    depth = 0
    for character in _JSON_STRING.sub("", text):
        if character in "[{":
            depth += 1
        elif character in "]}":
            depth -= 1
        if depth > DEEPEST_NESTING:
            raise FormatError(
                Message(
                    "export-too-deep",
                    "its brackets are nested over {most} deep",
                    most=DEEPEST_NESTING,
                )
            )


def _parse_entry(text: str) -> HistoryEntry:
    _check_nesting(text)
    version = codec.decode(text, _VersionOnly).noughts
    if version is None:
        raise FormatError(_NOT_AN_EXPORT)
    if version not in VERSIONS:
        raise FormatError(
            Message("export-too-new", "it is from a newer Noughts: upgrade to read it")
        )
    line = codec.decode(text, _ExportedGame)
    if line.winner and not line.ended:
        raise FormatError(
            Message("winner-without-end", "it names a winner, but not how the game ended")
        )
    if len(line.moves) > MOST_MOVES:
        raise FormatError(GAME_TOO_LONG)
    record = from_data(line)
    rated = line.me is not None and record.ending and not (record.undone or record.helped)
    return HistoryEntry(record, line.me, line.against if rated else None)
