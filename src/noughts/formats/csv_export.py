"""CSV, for spreadsheets."""

import csv
from collections.abc import Iterable
from typing import TextIO

from noughts.match import HistoryEntry

_COLUMNS = "id started_utc game x o result winner ended seconds rated undone helped moves"


def as_text(value: str) -> str:
    """A spreadsheet would take =1+1 for a formula and 007 for a number, but for an apostrophe."""
    return value if not value or value[0].isalpha() else f"'{value}"


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    file.write("\ufeff")  # or Excel does not read it as UTF-8
    writer, written = csv.writer(file), 0
    writer.writerow(_COLUMNS.split())
    for entry in entries:
        record, ending = entry.record, entry.record.ending
        seats = record.seats[record.x_seat], record.seats[1 - record.x_seat]
        writer.writerow(
            [
                *(entry.id, f"{entry.when:%Y-%m-%d %H:%M:%S}", record.game.key),
                *(as_text(seat.bot or seat.name) for seat in seats),
                entry.result if entry.seat is not None else "",
                *((ending.winner, ending.reason) if ending else ("", "")),
                record.elapsed_ms / 1000,
                *(int(flag) for flag in (bool(entry.against), record.undone, record.helped)),
                " ".join(record.move_names),
            ]
        )
        written += 1
    return written, 0
