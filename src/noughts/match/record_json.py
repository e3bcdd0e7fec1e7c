"""A record as plain data: the one form in which it is stored, exported and sent.

Moves are names, and X is the side that moved first. Stored data depends on every key here.
"""

from typing import Any, TypeVar, get_args

from noughts.i18n import NoughtsError, quoted
from noughts.match.clock import TimeControl
from noughts.match.names import check_marks, check_name
from noughts.match.record import Ending, EndReason, Record, Seat
from noughts.rules import MoveError, game_for

T = TypeVar("T")
_KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_LATEST = 253_370_764_800  # the year 9999
_LONGEST_MS = 10**12


def to_json(record: Record) -> dict[str, Any]:
    return {
        "uid": record.uid,
        "game": record.game.key,
        "started": record.started,
        "seats": [{"mark": s.mark, "name": s.name, "bot": s.bot} for s in record.seats],
        "starter": record.starter,
        "clock": record.control and str(record.control),
        "moves": record.move_names,
        "spent_ms": list(record.spent_ms),
        "pending_ms": record.pending_ms,
        "ended": record.ending and record.ending.reason,
        "winner": record.winning_side,
        "undone": record.undone,
        "helped": record.helped,
    }


def from_json(data: object, *, checked: bool = False) -> Record:
    """Raises NoughtsError for anything but a true record. If `checked`, moves are not replayed."""
    game = game_for(field(data, "game", str))
    assert isinstance(data, dict)
    moves, spent = field(data, "moves", list), field(data, "spent_ms", list)
    if len(spent) != len(moves):
        raise NoughtsError("spent_ms must have a time for each move")
    reason, winner = data.get("ended"), data.get("winner")
    if reason not in (None, *get_args(EndReason)) or winner not in (None, "X", "O"):
        raise NoughtsError("ended or winner has a value that no game has")
    uid = field(data, "uid", str)
    if not (uid.isascii() and uid.isalnum() and len(uid) <= 64):
        raise NoughtsError(f"{quoted(uid)} is not a uid")
    record = Record(
        game,
        _seats(field(data, "seats", list)),
        _number(data.get("starter"), "starter", 1),
        TimeControl.read(field(data, "clock", str)) if data.get("clock") else None,
        tuple(map(game.parse_move, moves)),
        tuple(_number(ms, "spent_ms", _LONGEST_MS) for ms in spent),
        _number(data.get("pending_ms"), "pending_ms", _LONGEST_MS),
        Ending(reason, winner) if reason else None,
        field(data, "undone", bool),
        field(data, "helped", bool),
        uid,
        _number(data.get("started"), "started", _LATEST),
    )
    if not checked:
        _replay(record)
    return record


def field(data: object, name: str, kind: type[T]) -> T:
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind):
        raise NoughtsError(f"{name} is missing, or is not {_KINDS[kind]}")
    return value


def _number(value: object, name: str, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise NoughtsError(f"{name} must be a whole number from 0 to {most}")
    return value


def _seats(seats: list[Any]) -> tuple[Seat, Seat]:
    marks = check_marks([field(seat, "mark", str) for seat in seats])

    def read(seat: Any, mark: str) -> Seat:
        name, bot = field(seat, "name", str), seat.get("bot")
        bot = None if bot is None else check_name(field(seat, "bot", str))
        return Seat(mark, name and check_name(name), bot)

    return read(seats[0], marks[0]), read(seats[1], marks[1])


def _replay(record: Record) -> None:
    state = record.game.start
    for number, cell in enumerate(record.moves, 1):
        try:
            state = state.after(cell)
        except MoveError as error:
            raise MoveError(f"move {number}: {error}") from None
    on_board = record.ending if record.ending and record.ending.reason == "board" else None
    if on_board != (Ending("board", state.outcome.winner) if state.outcome else None):
        raise NoughtsError("the result does not agree with the moves")
