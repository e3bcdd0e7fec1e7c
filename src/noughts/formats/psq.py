"""Reads Piskvork's files: a header, one-based `x,y,ms` lines, and a trailer of names and codes."""

import re
from typing import NamedTuple

from noughts.formats.decoding import numbered_lines
from noughts.formats.errors import FormatError, error_at, errors_at, line_place, unplayed_rules
from noughts.formats.record_builder import RecordBuilder, check_board
from noughts.formats.title_lines import TWO_COORDINATES, is_title
from noughts.i18n import Message, quoted
from noughts.match import Record
from noughts.rules import Game, game_for

_HEADER = re.compile(
    r"""
    "?pi.{1,2}kvorky \s+ (?P<width>[0-9]{1,4}) \s*x\s* (?P<height>[0-9]{1,4})
    (?: \W+ [0-9]+:[0-9]+ \W+ [0-9]+ )?     # the cursor's cell and a code, which are not needed
    (?P<rest>.*)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MOVE_NUMBER = re.compile(r"^[0-9]+[.):]\s+")
_SEPARATOR = re.compile(r"[,;\t]")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_CODE = re.compile(r"-?[0-9]+\s*([,;].*)?")
# What is left of x,y,ms when one character of it is mistyped.
_DAMAGED_MOVE = re.compile(r"[0-9]+ *[,;\t]|[0-9].*[,;\t] *[0-9]|.*[,;\t] *[0-9]+ *[,;\t]")
_PROGRAM_EXTENSION = re.compile(r"\.(zip|exe)$", re.IGNORECASE)


class _Move(NamedTuple):
    x: int
    y: int
    spent_ms: int = 0


def read(data: bytes, game: Game | None) -> list[Record]:
    width, height, lines = _split_header(numbered_lines(data))
    moves: list[tuple[int, _Move]] = []
    for number, line in lines:
        if (move := _parse_move(line)) is None:
            break
        moves.append((number, move))
    names, codes = _parse_trailer(lines[len(moves) :])

    game = game or _game_for_codes(codes, width, height)
    check_board(game, width, height)
    builder = RecordBuilder(game)
    for number, move in moves:
        with errors_at(line_place(number)):
            builder.play_at(move.x - 1, move.y - 1, max(0, move.spent_ms))
    return [builder.record((names[0], names[1]) if len(names) >= 2 else ("", ""))]


def _split_header(lines: list[tuple[int, str]]) -> tuple[int, int, list[tuple[int, str]]]:
    """The board's width and height, and the lines after the header."""
    for index, (number, line) in enumerate(lines):
        if header := _HEADER.fullmatch(line):
            if TWO_COORDINATES.search(header["rest"]):
                raise _bad_move(number, header["rest"])
            _check_titles(lines[:index])
            return int(header["width"]), int(header["height"]), lines[index + 1 :]
    raise FormatError(
        Message("psq-no-header", "no line is a header such as 'Piskvorky 15x15, 11:11, 0'")
    )


def _check_titles(lines: list[tuple[int, str]]) -> None:
    for number, line in lines:
        if not is_title(line):
            cause = Message(
                "psq-before-header",
                "{text} might be a move, but comes before the header",
                text=quoted(line),
            )
            raise error_at(line_place(number), cause)


def _parse_move(line: str) -> _Move | None:
    """A spreadsheet may have changed the commas, put numbers in quotes, or added empty columns."""
    parts = _SEPARATOR.split(_MOVE_NUMBER.sub("", line).rstrip(",;\t "))
    fields = [part.strip().strip('"') for part in parts]
    if len(fields) in (2, 3) and all(map(_NUMBER.fullmatch, fields)):
        return _Move(*map(int, fields))
    return None


def _parse_trailer(lines: list[tuple[int, str]]) -> tuple[list[str], list[str]]:
    """The players' names, and the codes. A line that might be a move is neither."""
    names, codes = [], []
    for number, line in lines:
        if _HEADER.match(line):
            cause = Message("psq-second-game", "a second game begins, and a PSQ file holds one")
            raise error_at(line_place(number), cause)
    for index, (number, line) in enumerate(lines):
        if _parse_move(line):  # The moves go on, so it is the trailer's first line that is wrong.
            raise _bad_move(*lines[0])
        if TWO_COORDINATES.search(line) or (index == 0 and _DAMAGED_MOVE.match(line)):
            raise _bad_move(number, line)
        text = line.rstrip(",;\t ").strip('"')
        if _CODE.fullmatch(text):
            codes.append(text)
        else:
            names.append(_PROGRAM_EXTENSION.sub("", text))
    return names, codes


def _bad_move(number: int, line: str) -> FormatError:
    cause = Message("psq-bad-move", "{text} is not x,y,time", text=quoted(line))
    return error_at(line_place(number), cause)


def _game_for_codes(codes: list[str], width: int, height: int) -> Game:
    """A tournament's file names the league in a code, such as `2,Standard1`."""
    league = " ".join(codes).lower()
    if unplayed := re.search("renju|caro", league):
        raise unplayed_rules(unplayed[0])
    suffix = "-exact" if "standard" in league else ""
    return game_for(f"{width}x{height}k5{suffix}")
