"""Writes games as SGF. X is black."""

from collections.abc import Iterable
from typing import TextIO

from noughts.formats.sgf.properties import COORDINATES, OWN_RULES_PREFIX, SWAP2_PREFIX
from noughts.formats.sgf.results import FORBIDDEN_IN_WORDS, result_text
from noughts.formats.sgf.syntax import format_game
from noughts.match import HistoryEntry, Record
from noughts.rules import Game, Side

_COLOURS: dict[Side, str] = {"X": "B", "O": "W"}
# Other programs know these rules by name. The rest have our key, after OWN_RULES_PREFIX.
_WELL_KNOWN_RULES = {"renju": "Renju"}

_Node = dict[str, list[str]]


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    written = skipped = 0
    for entry in entries:
        if entry.record.game.layout.kind == "flat":
            root = _game_info(entry) | _set_up(entry.record)
            file.write(format_game([root, *_move_nodes(entry.record)]))
            written += 1
        else:
            skipped += 1
    return written, skipped


def _game_info(entry: HistoryEntry) -> _Node:
    record, ending, key = entry.record, entry.record.ending, entry.record.game.key
    width, height = record.game.layout.width, record.game.layout.height
    options = [choice.option for choice in record.choices]
    values = {
        "FF": "4",
        "GM": "4",
        "CA": "UTF-8",
        "SZ": str(width) if width == height else f"{width}:{height}",
        "RU": _WELL_KNOWN_RULES.get(key, OWN_RULES_PREFIX + key),
        "GN": record.uid,
        "DT": entry.when.date().isoformat(),
        "PB": record.seats[record.seat_of("X")].name,
        "PW": record.seats[record.seat_of("O")].name,
        "RE": result_text(ending) if ending else "",
        "ON": " ".join([SWAP2_PREFIX, *options]) if record.opening else "",
        "GC": FORBIDDEN_IN_WORDS if ending and ending.reason == "forbidden" else "",
    }
    return {name: [value] for name, value in values.items()}


def _set_up(record: Record) -> _Node:
    game, start = record.game, record.start
    if start == game.start:
        return {}
    stones = {
        f"A{colour}": [_point(game, cell) for cell in start.marks_in_order(side)]
        for side, colour in _COLOURS.items()
    }
    return stones | {"PL": [_COLOURS[start.turn]]}


def _move_nodes(record: Record) -> list[_Node]:
    return [
        {_COLOURS[record.side_to_move(ply)]: [_point(record.game, cell)]}
        for ply, cell in enumerate(record.cells_played)
    ]


def _point(game: Game, cell: int) -> str:
    row, column = divmod(cell, game.layout.width)
    return COORDINATES[column] + COORDINATES[row]
