"""Reads the saved positions of Yixin-Board, and the POS files that it shares with RenLib.

Neither holds names, rules or a result.
"""

import re

from noughts.formats.decoding import numbered_lines
from noughts.formats.errors import FormatError, errors_at, line_place
from noughts.formats.record_builder import RecordBuilder, five_in_a_row
from noughts.formats.title_lines import TWO_COORDINATES, is_title
from noughts.i18n import Message, quoted
from noughts.match import Record
from noughts.rules import Game

_POS_SIDE = 15
_SEPARATORS = re.compile(r'[\s,;"]+')
_NUMBER = re.compile("[0-9]{1,4}")


def read_sav(data: bytes, game: Game | None) -> Record:
    """Lines with the height, the width and the number of moves; then `row column` for each move.

    Both count from 0, at the top left.
    """
    lines = numbered_lines(data)
    titles = 0
    while titles < len(lines) and is_title(lines[titles][1]):
        titles += 1
    header, moves = lines[titles : titles + 3], lines[titles + 3 :]
    if len(header) < 3 or any(TWO_COORDINATES.search(line) for _, line in header):
        raise FormatError(
            Message("sav-layout", "a SAV file starts with a height, a width and a number of moves")
        )
    (height,), (width,), (count,) = (_numbers(*line, count=1) for line in header)
    _check_count(count, len(moves))
    builder = RecordBuilder(five_in_a_row(game, width, height))
    for number, line in moves:
        row, column = _numbers(number, line, count=2)
        with errors_at(line_place(number)):
            builder.play_at(column, row)
    return builder.record()


def read_pos(data: bytes, game: Game | None) -> Record:
    """A byte with the number of moves; then a byte for each, which counts down the columns."""
    if not data:
        raise FormatError(Message("no-moves", "there are no moves in it"))
    _check_count(data[0], len(data) - 1)
    builder = RecordBuilder(five_in_a_row(game, _POS_SIDE, _POS_SIDE))
    for cell in data[1:]:
        builder.play_at(*divmod(cell, _POS_SIDE))
    return builder.record()


def is_pos(data: bytes) -> bool:
    """Whether a whole file has the layout of POS."""
    cells = data[1:]
    return bool(cells) and data[0] == len(cells) == len(set(cells)) and max(cells) < _POS_SIDE**2


def _numbers(number: int, line: str, count: int) -> list[int]:
    words = [word for word in _SEPARATORS.split(line) if word]
    with errors_at(line_place(number)):
        if len(words) != count or not all(map(_NUMBER.fullmatch, words)):
            raise FormatError(
                Message("sav-bad-line", "{text} is no line of a SAV file", text=quoted(line))
            )
    return [int(word) for word in words]


def _check_count(stated: int, found: int) -> None:
    if stated != found:
        raise FormatError(
            Message(
                "wrong-move-count",
                "it gives the number of moves as {stated}, but holds {found}",
                stated=stated,
                found=found,
            )
        )
