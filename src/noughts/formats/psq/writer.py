"""Writes one game as PSQ, which Piskvork and Yixin-Board open."""

from collections.abc import Iterable
from itertools import islice, zip_longest
from typing import TextIO

from noughts.formats.errors import FormatError
from noughts.formats.psq.reader import UNNAMED_PLAYERS, game_of_league, is_name
from noughts.i18n import Message
from noughts.match import HistoryEntry, Record
from noughts.rules import SIDES, Game

_LEAGUES = "Freestyle", "Standard", "Renju"
_NO_CODE = "-1"


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    records = [entry.record for entry in islice(entries, 2)]
    if len(records) != 1:
        raise FormatError(Message("psq-one-game", "a PSQ file holds one game: choose it with --id"))
    record, layout = records[0], records[0].game.layout
    league = _league(record.game) if record.start == record.game.start else None
    if league is None:
        raise FormatError(
            Message("psq-cannot-hold", "PSQ holds only five in a row, from an empty board")
        )
    lines = [f"Piskvorky {layout.width}x{layout.height}, 0:0, 0"]  # Both players are people.
    for cell, spent_ms in zip_longest(record.cells_played, record.spent_ms, fillvalue=0):
        row, column = divmod(cell, layout.width)
        lines.append(f"{column + 1},{row + 1},{spent_ms}")
    for side, unnamed in zip(SIDES, UNNAMED_PLAYERS, strict=True):
        name = record.seats[record.seat_of(side)].name
        lines.append(name if is_name(name) else unnamed)
    lines += [_NO_CODE, f"{_result_code(record)},{league}"]
    file.writelines(f"{line}\r\n" for line in lines)
    return 1, 0


def _league(game: Game) -> str | None:
    if game.layout.kind != "flat" or game.line_length != 5:
        return None
    size = game.layout.width, game.layout.height
    return next((league for league in _LEAGUES if game_of_league(league, *size) == game), None)


def _result_code(record: Record) -> str:
    """The judge's code. It cannot say that the side to move has won, as when the other resigns."""
    if record.ending is None or record.winning_side == record.side_to_move(len(record.moves)):
        return _NO_CODE
    return {None: "0", "X": "1", "O": "2"}[record.winning_side]
