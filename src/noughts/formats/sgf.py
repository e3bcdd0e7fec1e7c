"""Smart Game Format, for flat boards. Of a game with variations, the main line is read."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from string import ascii_lowercase
from typing import Any, TextIO

from msgspec.structs import replace

from noughts.formats.decoding import FormatError, decoded
from noughts.formats.record_builder import RecordBuilder, check_board
from noughts.i18n import Message, NoughtsError, quoted
from noughts.match import Ending, HistoryEntry, Record
from noughts.protocol.record import EndReason
from noughts.rules import Game, game_for

with warnings.catch_warnings(action="ignore"):  # about an escape in one of its docstrings
    from sgfmill import sgf_grammar

_REASONS: dict[str, EndReason] = {"R": "resigned", "T": "time", "F": "left"}
_OWN_RULES = "noughts "  # RU[noughts 4x4k3] names the game exactly


def read(data: bytes, game: Game | None) -> list[Record]:
    declared = re.search(rb"CA\s*\[([\w-]{1,30})\]", data)
    text = decoded(data, declared[1].decode() if declared else "")
    try:
        trees = sgf_grammar.parse_sgf_collection(text.encode(errors="replace"))
    except ValueError as error:
        found = re.fullmatch(r"error parsing game (\d+): (.*)", str(error))
        if found is None:
            raise FormatError(Message("sgf-no-game", "it holds no SGF game")) from None
        raise FormatError(
            Message(
                "sgf-syntax", "game {number}: {cause}", number=int(found[1]) + 1, cause=found[2]
            )
        ) from None
    records = []
    for number, tree in enumerate(trees, 1):
        try:
            records.append(_record(list(sgf_grammar.main_sequence_iter(tree)), game))
        except NoughtsError as error:
            raise FormatError(
                Message("in-sgf-game", "game {number}, {cause}", number=number, cause=error.message)
            ) from None
    return records


def _value(node: Any, name: str) -> str:
    return str(sgf_grammar.simpletext_value(node.get(name, [b""])[0]).decode().strip())


def _game(root: Any, given: Game | None) -> Game:
    kind, rules = _value(root, "GM") or "4", _value(root, "RU").lower()
    if kind not in ("1", "4", "5"):
        raise FormatError(
            Message(
                "sgf-other-game",
                "GM: {kind} is not a game of lines; Gomoku is 4",
                kind=quoted(kind),
            )
        )
    size = _value(root, "SZ") or ("19" if kind == "1" else "15")
    sides = re.fullmatch(r"([0-9]{1,4})(?:\s*:\s*([0-9]{1,4}))?", size)
    if not sides:
        raise FormatError(Message("sgf-bad-size", "SZ: {size} is not a size", size=quoted(size)))
    width, height = int(sides[1]), int(sides[2] or sides[1])
    key = f"{width}x{height}" + "-exact" * (rules in ("standard", "exact"))
    if rules.startswith(_OWN_RULES):
        return check_board(game_for(rules.removeprefix(_OWN_RULES)), width, height)
    return check_board(given or game_for(key), width, height)


def _record(nodes: list[Any], given: Game | None) -> Record:
    root, order = nodes[0], ""
    builder = RecordBuilder(_game(root, given))
    for index, node in enumerate(nodes, 1):
        place = Message("place-node", "node {number}", number=index)
        if any(name in node for name in ("AB", "AW", "AE")):
            raise FormatError(
                Message(
                    "sgf-set-up",
                    "{place}: stones are set up, and their order is not known",
                    place=place,
                )
            )
        for colour in (colour for colour in "BW" if colour in node):
            point = _value(node, colour).lower()
            if not point:  # a pass: the next move shows whether it matters
                continue
            if order.endswith(colour) or len(node[colour]) > 1:
                raise FormatError(
                    Message(
                        "sgf-moves-twice",
                        "{place}: {colour} moves twice in a row",
                        place=place,
                        colour=colour,
                    )
                )
            if not re.fullmatch("[a-z]{2}", point):
                raise FormatError(
                    Message(
                        "sgf-bad-point",
                        "{place}: {point} is not a point such as hh",
                        place=place,
                        point=quoted(point),
                    )
                )
            column, row = map(ascii_lowercase.index, point)
            builder.play_at(column, row, place)
            order += colour
    first, second = "WB" if order.startswith("W") else "BW"
    names = _value(root, f"P{first}"), _value(root, f"P{second}")
    record = builder.record(names, _ending(_value(root, "RE").upper(), first), _value(root, "DT"))
    if re.fullmatch("[0-9a-f]{32}", uid := _value(root, "GN")):
        record = replace(record, uid=uid)
    with suppress(ValueError):
        noon = datetime.strptime(_value(root, "DT")[:10], "%Y-%m-%d").replace(hour=12, tzinfo=UTC)
        if 1970 <= noon.year < 9999:
            record = replace(record, started=int(noon.timestamp()))
    return record


def _ending(result: str, first: str) -> Ending | None:
    if result in ("0", "DRAW"):
        return Ending("stated", None)
    if result[:2] in ("B+", "W+"):
        return Ending(_REASONS.get(result[2:3], "stated"), "X" if result[0] == first else "O")
    return None


def write(entries: Iterable[HistoryEntry], file: TextIO) -> tuple[int, int]:
    written = skipped = 0
    for entry in entries:
        record = entry.record
        if (
            record.game.layout.kind == "flat"
            and record.start == record.game.start
            and not record.swaps
        ):
            file.write(sgf_grammar.serialise_game_tree(_tree(entry), wrap=None).decode())
            written += 1
        else:
            skipped += 1
    return written, skipped


def _tree(entry: HistoryEntry) -> Any:
    record, ending = entry.record, entry.record.ending
    width, height = record.game.layout.width, record.game.layout.height
    root = {
        "FF": "4",
        "GM": "4",
        "CA": "UTF-8",
        "SZ": str(width) if width == height else f"{width}:{height}",
        "RU": _OWN_RULES + record.game.key,
        "GN": record.uid,
        "DT": f"{entry.when:%Y-%m-%d}",
        "PB": record.seats[record.x_seat].name,
        "PW": record.seats[1 - record.x_seat].name,
    }
    if ending:
        how = "".join(letter for letter, reason in _REASONS.items() if reason == ending.reason)
        root["RE"] = {"X": f"B+{how}", "O": f"W+{how}", None: "0"}[ending.winner]
    moves = [
        {"BW"[ply % 2]: ascii_lowercase[cell % width] + ascii_lowercase[cell // width]}
        for ply, cell in enumerate(record.moves)
    ]
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [
        {name: [sgf_grammar.escape_text(value.encode())] for name, value in node.items() if value}
        for node in (root, *moves)
    ]
    return tree
