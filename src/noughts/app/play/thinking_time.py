"""How much of its clock the computer spends on one move."""

import math

from noughts.match import Record

_MOST_MOVES_EXPECTED = 20
_SPARE_MOVES = 4


def seconds_for_move(record: Record, seat: int) -> float:
    """The most that a computer can spare without risking a loss on time."""
    left = record.left_ms(seat)
    if record.time_control is None or left is None:
        return math.inf
    moves_to_come = _MOST_MOVES_EXPECTED
    if record.game.most_marks is None:
        free_cells = record.game.size - record.start.mark_count - len(record.moves)
        moves_to_come = min(moves_to_come, max(0, free_cells) // 2)
    moves_to_come += _SPARE_MOVES
    return min(left / 3, left / moves_to_come + record.time_control.increment_ms / 2) / 1000
