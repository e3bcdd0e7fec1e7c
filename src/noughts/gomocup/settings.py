"""The rule and the limits that a manager has set with INFO."""

import math

from noughts.engine import MOST_THREADS, Budget
from noughts.gomocup.arguments import parse_numbers
from noughts.i18n import Message, NoughtsError, all_of

_KEYS = "timeout_turn", "timeout_match", "time_left", "max_memory", "rule", "thread_num"
_DEFAULT_TURN_MS = 1000

_EXACTLY_FIVE = 1
_RENJU = 4
_UNPLAYED_RULES = {2: "the continuous game", 8: "caro"}

_BYTES_BESIDES_TABLES = 45_000_000
# The time left in a match is divided among the moves that are expected to come.
_MOST_MOVES_EXPECTED = 20
_SPARE_MOVES = 2
# The rest of a move's time is kept for stopping the search and sending the answer.
_THINKING_SHARE = 0.95
_ANSWERING_MS = 15


class EngineSettings:
    def __init__(self) -> None:
        self._values = {"timeout_turn": _DEFAULT_TURN_MS, "max_memory": 0, "rule": 0}
        self._faults: dict[str, Message] = {}
        """By key, why its value cannot be used."""

    @property
    def exactly_five(self) -> bool:
        return self._values["rule"] == _EXACTLY_FIVE

    @property
    def renju(self) -> bool:
        """Renju has its own rule for long lines, so the bit for exactly five adds nothing."""
        return self._values["rule"] in (_RENJU, _RENJU | _EXACTLY_FIVE)

    def update(self, key: str, text: str) -> None:
        """INFO gets no reply, so a bad value is held for `check`. An unknown key is ignored."""
        if key not in _KEYS:
            return
        self._faults.pop(key, None)
        try:
            (value,) = parse_numbers(text, "value")
            if key == "rule":
                _check_rule(value)
            self._values[key] = value
        except NoughtsError as error:
            self._faults[key] = Message(
                "gomocup-bad-info", "{key}: {cause}", key=key, cause=error.message
            )

    def check(self) -> None:
        """Raises the first fault in the values that are in force."""
        if self._faults:
            raise NoughtsError(next(iter(self._faults.values())))

    def start_game(self) -> None:
        self._values.pop("time_left", None)

    def budget_for_move(self, free_cells: int, seconds_spent: float) -> Budget:
        turn_ms: float = self._values["timeout_turn"]
        match_ms = self._values.get("timeout_match")  # 0 means no limit.
        left_ms = self._values.get("time_left", match_ms)
        if match_ms != 0 and left_ms is not None:
            moves_to_come = min(_MOST_MOVES_EXPECTED, free_cells // 2 + _SPARE_MOVES)
            turn_ms = min(turn_ms, left_ms / moves_to_come)
        seconds = (turn_ms * _THINKING_SHARE - _ANSWERING_MS) / 1000 - seconds_spent
        most_bytes = self._values["max_memory"] or math.inf
        threads = max(1, min(MOST_THREADS, self._values.get("thread_num", 1)))
        return Budget(
            max(0, seconds), table_bytes=most_bytes - _BYTES_BESIDES_TABLES, threads=threads
        )


def _check_rule(bits: int) -> None:
    if bits in (0, _EXACTLY_FIVE, _RENJU, _RENJU | _EXACTLY_FIVE):
        return
    names = [name for bit, name in _UNPLAYED_RULES.items() if bits & bit]
    if bits < 0 or not names:
        raise NoughtsError(Message("gomocup-unknown-rule", "there is no rule {bits}", bits=bits))
    raise NoughtsError(
        Message("gomocup-unplayed-rule", "Noughts does not play {rules}", rules=all_of(names))
    )
