"""Makes a record from a PSQ or a REC file."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from noughts.formats.decoding import numbered_lines
from noughts.formats.errors import FormatError, error_at, line_place, unplayed_rules
from noughts.formats.record_builder import RecordBuilder, five_in_a_row
from noughts.formats.title_lines import TWO_COORDINATES, is_title
from noughts.i18n import Message, quoted
from noughts.match import Ending, Record
from noughts.rules import Game, Side, game_for, other_side

_HEADER = re.compile(
    r"""
    "?pi.{1,2}kvorky \s+ (?P<width>[0-9]{1,4}) \s*x\s* (?P<height>[0-9]{1,4})
    (?: \W+ [0-9]+:[0-9]+ \W+ (?P<starter>[0-9]+) )?    # the players' levels, and who began
    (?P<rest>.*)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MOVE_NUMBER = re.compile(r"^[0-9]+[.):]\s+")
_SEPARATOR = re.compile(r"[,;\t]")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_CODE = re.compile(r'-?[0-9]+"?\s*([,;\t].*)?')
# What is left of x,y,ms when one character of it is mistyped.
_DAMAGED_MOVE = re.compile(r"[0-9]+ *[,;\t]|[0-9].*[,;\t] *[0-9]|.*[,;\t] *[0-9]+ *[,;\t]")
_PROGRAM_EXTENSION = re.compile(r"\.(zip|exe)$", re.IGNORECASE)

UNNAMED_PLAYERS = "homo-1", "homo-2"
"""What Piskvork calls people."""
_REC_BOARD = 20, 20

# Piskvork's codes. The others, such as -1, tell nothing of the result.
_USUAL_FINISH = "0"
_TIMEOUT = "15"
_CELLS_LEFT_AT_DRAW = 25
# The judge's code: 0 for a draw, or the winner's number.
_RESULT_AND_LEAGUE = re.compile(r'([012])"?\s*[,;\t]')
_WINS = "1", "2"


class _Move(NamedTuple):
    x: int
    y: int
    spent_ms: int = 0


class _Header(NamedTuple):
    width: int
    height: int
    second_player_began: bool


def read(data: bytes, game: Game | None) -> Record:
    header, lines = _split_header(numbered_lines(data))
    moves, trailer = _split_moves(lines)
    names, codes = _parse_trailer(trailer)
    x, o = names[:2] if len(names) >= 2 else ("", "")
    size = header.width, header.height
    game = five_in_a_row(game or game_of_league(" ".join(codes), *size), *size)
    zero_based = [(number, move._replace(x=move.x - 1, y=move.y - 1)) for number, move in moves]
    return _record(game, zero_based, (o, x) if header.second_player_began else (x, o), codes)


def read_rec(data: bytes, game: Game | None) -> Record:
    lines = numbered_lines(data)
    moves, trailer = _split_moves(lines[2:])
    if not moves or any(TWO_COORDINATES.search(line) for _, line in lines[:2]):
        raise FormatError(
            Message("rec-layout", "a REC file has two names, and then lines of x,y,time")
        )
    x, o = (_name(line) for _, line in lines[:2])
    _, codes = _parse_trailer(trailer)
    width, height = (game.layout.width, game.layout.height) if game else _REC_BOARD
    return _record(five_in_a_row(game, width, height), moves, (x, o), codes)


def _record(
    game: Game, moves: list[tuple[int, _Move]], names: tuple[str, str], codes: list[str]
) -> Record:
    builder, judges_result = RecordBuilder(game), _judges_result(codes)
    for number, move in moves:
        try:
            builder.play_at(move.x, move.y, max(0, move.spent_ms))
        except FormatError as error:
            # The judge writes down the illegal move by which a program lost.
            is_last = number == moves[-1][0]
            if not (is_last and judges_result in _WINS and not builder.is_over):
                raise error_at(line_place(number), error.message) from None
    # The codes stay out of the uid, so that this copy replaces one that was stored with no result.
    record = builder.record(names)
    for seat, name in enumerate(names):
        if name in UNNAMED_PLAYERS:
            record = record.with_name(seat, "")
    return replace(record, ending=record.ending or _ending_by_code(codes, record, builder.turn))


def _judges_result(codes: list[str]) -> str | None:
    """The digit in the judge's last line, such as `2,Standard1`."""
    found = _RESULT_AND_LEAGUE.match(codes[-1]) if codes else None
    return found[1] if found else None


def _ending_by_code(codes: list[str], record: Record, turn: Side) -> Ending | None:
    """The result of a game that has no line.

    The judge's digit counts the players from the end of an opening whose length the file does not
    give. But without a line, its winner is always the side that is not to move.
    """
    if (judges_result := _judges_result(codes)) is not None:
        return Ending("stated", other_side(turn) if judges_result in _WINS else None)
    if codes == [_TIMEOUT]:
        return Ending("time", other_side(turn))
    if codes == [_USUAL_FINISH] and record.game.size - len(record.moves) == _CELLS_LEFT_AT_DRAW:
        return Ending("stated", None)
    return None


def _split_header(lines: list[tuple[int, str]]) -> tuple[_Header, list[tuple[int, str]]]:
    """The header, and the lines after it."""
    for index, (number, line) in enumerate(lines):
        if found := _HEADER.fullmatch(line):
            if TWO_COORDINATES.search(found["rest"]):
                raise _bad_move(number, found["rest"])
            _check_titles(lines[:index])
            header = _Header(int(found["width"]), int(found["height"]), found["starter"] == "1")
            return header, lines[index + 1 :]
    raise FormatError(
        Message("psq-no-header", "no line is a header such as 'Piskvorky 15x15, 11:11, 0'")
    )


def _split_moves(
    lines: list[tuple[int, str]],
) -> tuple[list[tuple[int, _Move]], list[tuple[int, str]]]:
    """The moves that the lines start with, and the lines after them."""
    moves = []
    for number, line in lines:
        if (move := _parse_move(line)) is None:
            break
        moves.append((number, move))
    return moves, lines[len(moves) :]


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
            names.append(_name(line))
    return names, codes


def is_name(line: str) -> bool:
    """Whether a trailer's line would be read as a name."""
    patterns = _CODE, _DAMAGED_MOVE, _HEADER
    looks_like_more = TWO_COORDINATES.search(line) or any(each.match(line) for each in patterns)
    return bool(_name(line)) and not looks_like_more


def _name(line: str) -> str:
    return _PROGRAM_EXTENSION.sub("", line.rstrip(",;\t ").strip('"'))


def _bad_move(number: int, line: str) -> FormatError:
    cause = Message("psq-bad-move", "{text} is not x,y,time", text=quoted(line))
    return error_at(line_place(number), cause)


def game_of_league(code: str, width: int, height: int) -> Game:
    """A tournament's file names the league in a code, such as `2,Standard1`."""
    league = code.lower()
    if "caro" in league:
        raise unplayed_rules("caro")
    if "renju" in league:
        return game_for("renju")
    return five_in_a_row(None, width, height, exact="standard" in league)
