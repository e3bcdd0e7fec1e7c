"""Writes a user's history as CSV, for spreadsheets."""

from collections.abc import Iterable
from typing import TextIO

from noughts.formats.spreadsheet import SheetWriter, as_text
from noughts.match import HistoryEntry

_COLUMNS = "id started_utc game x o result winner ended seconds rated undone helped moves"


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    sheet, written = SheetWriter(file, _COLUMNS.split()), 0
    for entry in entries:
        sheet.write_row(_row(entry))
        written += 1
    return written, 0


def _row(entry: HistoryEntry) -> list[object]:
    record, ending = entry.record, entry.record.ending
    x, o = record.seats[record.seat_of("X")], record.seats[record.seat_of("O")]
    return [
        entry.id,
        f"{entry.when:%Y-%m-%d %H:%M:%S}",
        record.game.key,
        as_text(x.bot or x.name),
        as_text(o.bot or o.name),
        entry.result if entry.seat is not None else "",
        ending.winner if ending else "",
        ending.reason if ending else "",
        record.elapsed_ms / 1000,
        int(entry.against is not None),
        int(record.undone),
        int(record.helped),
        " ".join(record.move_names),
    ]
