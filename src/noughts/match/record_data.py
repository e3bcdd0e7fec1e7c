"""Converts a record to and from the form in which it is stored, exported and sent."""

from msgspec import UNSET

from noughts.i18n import Message, NoughtsError
from noughts.match.clock import TimeControl
from noughts.match.names import check_marks, check_name
from noughts.match.record import ENDED_BY_A_MOVE, Ending, Record, Seat
from noughts.protocol.record import RecordData, SeatData
from noughts.rules import MoveError, format_state, game_for, parse_state


def to_data(record: Record) -> RecordData:
    first, second = (SeatData(seat.mark, seat.name, seat.bot) for seat in record.seats)
    return RecordData(
        uid=record.uid,
        game=record.game.key,
        started=record.started,
        seats=(first, second),
        starter=record.x_seat,
        clock=str(record.time_control) if record.time_control else None,
        moves=list(record.move_names),
        spent_ms=list(record.spent_ms),
        pending_ms=record.pending_ms,
        ended=record.ending.reason if record.ending else None,
        winner=record.winning_side,
        undone=record.undone,
        helped=record.helped,
        start=UNSET if record.start == record.game.start else format_state(record.start),
        swaps=list(record.swaps) or UNSET,
    )


def from_data(data: RecordData, *, replay: bool = True) -> Record:
    """Raises NoughtsError unless the data is a game that could have been played.

    Without `replay`, which takes most of the time, the moves and the result are taken on trust.
    """
    game = game_for(data.game)
    start = game.start if data.start is UNSET else parse_state(data.start)
    swaps = () if data.swaps is UNSET else tuple(data.swaps)
    if start.game != game:
        raise NoughtsError(Message("start-of-other-game", "start is a position of another game"))
    if len(data.spent_ms) != len(data.moves):
        raise NoughtsError(Message("times-missing", "spent_ms must have a time for each move"))
    if not all(0 <= ply <= len(data.moves) for ply in swaps):
        raise NoughtsError(Message("swap-out-of-range", "swaps names a move that was not made"))
    marks = check_marks([seat.mark for seat in data.seats])
    record = Record(
        start,
        (_seat(data.seats[0], marks[0]), _seat(data.seats[1], marks[1])),
        x_seat=data.starter,
        time_control=TimeControl.parse(data.clock) if data.clock else None,
        moves=tuple(map(game.parse_move, data.moves)),
        spent_ms=tuple(data.spent_ms),
        pending_ms=data.pending_ms,
        ending=Ending(data.ended, data.winner) if data.ended else None,
        undone=data.undone,
        helped=data.helped,
        uid=data.uid,
        started=data.started,
        swaps=swaps,
    )
    if replay:
        _check_moves_and_result(record)
    return record


def _seat(data: SeatData, mark: str) -> Seat:
    name = check_name(data.name) if data.name else ""
    return Seat(mark, name, None if data.bot is None else check_name(data.bot))


def _check_moves_and_result(record: Record) -> None:
    state = record.state(0)
    for number, cell in enumerate(record.moves, 1):
        try:
            state = state.after(cell)
        except MoveError as error:
            raise MoveError(
                Message("at-move", "move {number}: {cause}", number=number, cause=error.message)
            ) from None
    claimed = record.ending if record.ending and record.ending.reason in ENDED_BY_A_MOVE else None
    if claimed != Ending.of_position(state):
        raise NoughtsError(Message("result-disagrees", "the result does not agree with the moves"))
