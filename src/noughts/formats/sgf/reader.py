"""Makes records from the games in an SGF file."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from msgspec.structs import replace

from noughts.formats.errors import FormatError, errors_at
from noughts.formats.record_builder import UID_LENGTH, RecordBuilder
from noughts.formats.sgf.game_choice import choose_game, is_scored_as_go, may_be_go
from noughts.formats.sgf.properties import COORDINATES, END_REASONS
from noughts.formats.sgf.syntax import Node, game_place, parse_main_lines
from noughts.i18n import Message, quoted
from noughts.match import Ending, Record
from noughts.rules import Game

_COLOURS = "B", "W"
_SET_UP_PROPERTIES = "AB", "AW", "AE"
_NAME_PROPERTIES = "PB", "PW"
# Comments and drawings, whose values may look like a point.
_MARKUP_PROPERTIES = "C", "N", "CR", "MA", "SQ", "TR", "SL", "DD", "VW", "TB", "TW", "L", "M"
_MOVE_IN_OPEN_VALUE = re.compile(rb";\s*[BW]\[[a-z]{2}\Z")
_POINT = re.compile("[a-z]{2}")
_OWN_UID = re.compile(f"[0-9a-f]{{{UID_LENGTH}}}")
_DATE = re.compile(r"([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})")
_STORABLE_YEARS = range(1970, 9999)


def read(data: bytes, game: Game | None) -> list[Record]:
    records = []
    for number, nodes in enumerate(parse_main_lines(data), 1):
        with errors_at(game_place(number)):
            records.append(_record_unless_go(nodes, game))
    return records


def _record_unless_go(nodes: list[Node], given: Game | None) -> Record:
    info = _game_info(nodes)
    if is_scored_as_go(info):
        raise FormatError(Message("sgf-go", "it is a game of Go, which Noughts does not play"))
    if given is not None or not may_be_go(info):
        return _record(nodes, info, choose_game(info, given))
    # A game that stops at its first five in a row is Gomoku, whatever program wrote it.
    with suppress(FormatError):
        record = _record(nodes, info, choose_game(info, given))
        if record.ending and record.ending.reason == "board":
            return record
    raise FormatError(
        Message(
            "sgf-probably-go",
            "it seems to be a game of Go: if it is not, name the game with --game,"
            " or in the window's field for it",
        )
    )


def _game_info(nodes: list[Node]) -> Node:
    """The first value of every property, since names and results need not be in the root node."""
    return Node({name: v for node in reversed(nodes) for name, v in node.properties.items()})


def _record(nodes: list[Node], info: Node, game: Game) -> Record:
    builder = RecordBuilder(game)
    colours: list[str] = []
    for index, node in enumerate(nodes):
        with errors_at(Message("place-node", "node {number}", number=index + 1)):
            _check_properties(node, is_root=index == 0)
            for colour, point in _moves_in(node):
                if colours and colours[-1] == colour:
                    raise FormatError(
                        Message("sgf-moves-twice", "{colour} moves twice in a row", colour=colour)
                    )
                builder.play_at(COORDINATES.index(point[0]), COORDINATES.index(point[1]))
                colours.append(colour)

    x_colour, o_colour = ("W", "B") if colours and colours[0] == "W" else ("B", "W")
    names = info.text(f"P{x_colour}"), info.text(f"P{o_colour}")
    record = builder.record(names, _stated_ending(info.text("RE"), x_colour), info.text("DT"))
    if _OWN_UID.fullmatch(info.text("GN")):
        record = replace(record, uid=info.text("GN"))
    if (noon := _noon_on(info.text("DT"))) is not None:
        record = replace(record, started=noon)
    return record


def _check_properties(node: Node, is_root: bool) -> None:
    if any(name in node.properties for name in _SET_UP_PROPERTIES):
        raise FormatError(Message("sgf-set-up", "stones are set up, and their order is not known"))
    if "" in node.properties:  # The parser drops the small letters from a name.
        raise FormatError(
            Message("sgf-lower-case", "a property's name must be in capitals, as in B[hh]")
        )
    lacks_move = not is_root and not any(colour in node.properties for colour in _COLOURS)
    for name, values in node.properties.items():
        if name not in _NAME_PROPERTIES and any(map(_MOVE_IN_OPEN_VALUE.search, values)):
            raise FormatError(
                Message("sgf-open-value", "{name} runs into a move: close it with ]", name=name)
            )
        if name in (*_COLOURS, *_NAME_PROPERTIES, *_MARKUP_PROPERTIES):
            continue
        if (lacks_move or name.endswith(_COLOURS)) and _POINT.fullmatch(node.text(name)):
            raise FormatError(
                Message(
                    "sgf-mistyped-move",
                    "{text} might be a move, but a move is B or W",
                    text=quoted(f"{name}[{node.text(name)}]"),
                )
            )


def _moves_in(node: Node) -> list[tuple[str, str]]:
    """Each move's colour and point. A pass is left out: the next move shows whether it matters."""
    moves = []
    for colour in (name for name in node.properties if name in _COLOURS):
        if len(node.properties[colour]) > 1:
            raise FormatError(
                Message(
                    "sgf-several-moves",
                    "it holds several moves by {colour}: put a semicolon before each move",
                    colour=colour,
                )
            )
        point = node.text(colour).lower()
        if _POINT.fullmatch(point):
            moves.append((colour, point))
        elif point:
            raise FormatError(
                Message("sgf-bad-point", "{point} is not a point such as hh", point=quoted(point))
            )
    return moves


def _stated_ending(result: str, x_colour: str) -> Ending | None:
    result = result.upper()
    if result in ("0", "DRAW"):
        return Ending("stated", None)
    if result[:2] in ("B+", "W+"):
        reason = END_REASONS.get(result[2:3], "stated")
        return Ending(reason, "X" if result[0] == x_colour else "O")
    return None


def _noon_on(date: str) -> int | None:
    """A timestamp that falls on that date in nearly every time zone."""
    if (found := _DATE.match(date)) and int(found[1]) in _STORABLE_YEARS:
        year, month, day = map(int, found.groups())
        with suppress(ValueError):
            return int(datetime(year, month, day, hour=12, tzinfo=UTC).timestamp())
    return None
