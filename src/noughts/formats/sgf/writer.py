"""Writes games as SGF. X is black."""

from collections.abc import Iterable
from typing import TextIO

from noughts.formats.sgf.properties import COORDINATES, END_REASONS, OWN_RULES_PREFIX
from noughts.formats.sgf.syntax import format_game
from noughts.match import Ending, HistoryEntry, Record

_REASON_LETTERS = {reason: letter for letter, reason in END_REASONS.items()}


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    written = skipped = 0
    for entry in entries:
        if _fits_sgf(entry.record):
            file.write(format_game([_root_node(entry), *_move_nodes(entry.record)]))
            written += 1
        else:
            skipped += 1
    return written, skipped


def _fits_sgf(record: Record) -> bool:
    game = record.game
    return game.layout.kind == "flat" and record.start == game.start


def _root_node(entry: HistoryEntry) -> dict[str, str]:
    record = entry.record
    width, height = record.game.layout.width, record.game.layout.height
    return {
        "FF": "4",
        "GM": "4",
        "CA": "UTF-8",
        "SZ": str(width) if width == height else f"{width}:{height}",
        "RU": OWN_RULES_PREFIX + record.game.key,
        "GN": record.uid,
        "DT": f"{entry.when:%Y-%m-%d}",
        "PB": record.seats[record.seat_of("X")].name,
        "PW": record.seats[record.seat_of("O")].name,
        "RE": _result(record.ending) if record.ending else "",
    }


def _result(ending: Ending) -> str:
    if ending.winner is None:
        return "0"
    colour = "B" if ending.winner == "X" else "W"
    return f"{colour}+{_REASON_LETTERS.get(ending.reason, '')}"


def _move_nodes(record: Record) -> list[dict[str, str]]:
    nodes = []
    for ply, cell in enumerate(record.moves):
        row, column = divmod(cell, record.game.layout.width)
        colour = "B" if ply % 2 == 0 else "W"
        nodes.append({colour: COORDINATES[column] + COORDINATES[row]})
    return nodes
