"""Piskvork's files: a header, one-based `x,y,ms` lines, then names and codes."""

import re

from noughts.formats.decoding import FormatError, decoded, line_place, numbered_lines
from noughts.formats.record_builder import RecordBuilder, check_board
from noughts.i18n import Message, quoted
from noughts.match import Record
from noughts.rules import Game, game_for

_HEADER = re.compile(r'"?pi.{1,2}kvorky\s+([0-9]{1,4})\s*x\s*([0-9]{1,4})', re.IGNORECASE)
_NUMBER = r'\s*"?(-?[0-9]{1,9})"?\s*'
_MOVE = re.compile(rf"(?:[0-9]+[.):]\s+)?{_NUMBER}[,;\t]{_NUMBER}(?:[,;\t]{_NUMBER})?[,;\t]*")
_LIKE_A_MOVE = re.compile(r"[0-9]+\s*[,;\t]|.*[,;\t]\s*[0-9]+\s*[,;\t]")
_CODE = re.compile(r"-?[0-9]+\s*([,;].*)?")


def read(data: bytes, game: Game | None) -> list[Record]:
    lines = numbered_lines(decoded(data))
    start = next((i for i, (_, line) in enumerate(lines) if _HEADER.match(line)), None)
    if start is None:
        raise FormatError(
            Message("psq-no-header", "no line is a header such as 'Piskvorky 15x15, 11:11, 0'")
        )
    header = _HEADER.match(lines[start][1])
    assert header
    body = [(number, line, _MOVE.fullmatch(line)) for number, line in lines[start + 1 :]]
    count = next((i for i, (_, _, move) in enumerate(body) if not move), len(body))
    for number, line, move in body[count:]:
        if _HEADER.match(line):
            raise FormatError(
                Message(
                    "psq-second-game",
                    "line {line}: a second game begins, and a PSQ file holds one",
                    line=number,
                )
            )
        damaged = _LIKE_A_MOVE.match(body[count][1])
        if damaged or (move and move[3]):
            raise FormatError(
                Message(
                    "psq-bad-move",
                    "line {line}: {text} is not x,y,time",
                    line=body[count][0],
                    text=quoted(body[count][1]),
                )
            )

    trailer = [line for _, line, _ in body[count:]]
    codes = " ".join(filter(_CODE.fullmatch, trailer)).lower()
    width, height = int(header[1]), int(header[2])
    if game is None and (rule := re.search("renju|caro", codes)):
        raise FormatError(
            Message(
                "unplayed-rules",
                "it is a game of {rule}, whose rules Noughts does not play",
                rule=rule[0],
            )
        )
    game = game or game_for(f"{width}x{height}k5" + "-exact" * ("standard" in codes))
    builder = RecordBuilder(check_board(game, width, height))
    for number, _, move in body[:count]:
        assert move
        spent = max(0, int(move[3] or 0))
        builder.play_at(int(move[1]) - 1, int(move[2]) - 1, line_place(number), spent)
    names = [re.sub(r"(?i)\.(zip|exe)$", "", n) for n in trailer if not _CODE.fullmatch(n)]
    return [builder.record((names[0], names[1]) if len(names) >= 2 else ("", ""))]
