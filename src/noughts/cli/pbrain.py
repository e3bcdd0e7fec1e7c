"""`pbrain-noughts`: level 4, speaking the Gomocup protocol on standard input and output."""

import math
import os
import queue
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from noughts import __version__
from noughts.app.jobs import new_thread
from noughts.engine import Budget, warm_up
from noughts.i18n import NoughtsError, quoted
from noughts.players import large_board_levels
from noughts.rules import Game, game_for

_NUMBERS = "timeout_turn", "timeout_match", "time_left", "max_memory", "rule"
_UNPLAYED = {2: "the continuous game", 4: "renju", 8: "caro"}
_OWN_SIZE = 45_000_000  # bytes that the program needs besides its tables


class Brain:
    def __init__(self) -> None:
        self.info = {"timeout_turn": 1000, "max_memory": 0, "rule": 0}
        self.unusable: dict[str, str] = {}
        self._size: tuple[int, int] | None = None
        self._marks: dict[int, bool] = {}  # by cell, whether it is ours
        self._board: list[str] | None = None  # the lines of a BOARD command so far
        self._rng = Random()

    def answer(self, line: str, received: float) -> str | None:
        word, _, rest = " ".join(line.split()).partition(" ")
        word = word.upper()
        if self._board is not None and word != "DONE":
            self._board.append(line)
            return None
        commands: dict[str, Callable[[], str | None]] = {
            "START": lambda: self._start(f"{rest},{rest}"),
            "RECTSTART": lambda: self._start(rest),
            "RESTART": self._restart,
            "INFO": lambda: self._note(rest),
            "BEGIN": lambda: self._move(received),
            "TURN": lambda: self._turn(rest, received),
            "BOARD": lambda: setattr(self, "_board", []),
            "DONE": lambda: self._done(received),
            "TAKEBACK": lambda: self._take_back(rest),
            "ABOUT": lambda: f'name="Noughts", version="{__version__}"',
        }
        try:
            return commands[word]() if word in commands else f"UNKNOWN command {quoted(word)}"
        except NoughtsError as error:
            return f"ERROR {error}"

    def _game(self) -> Game:
        if self._size is None:
            raise NoughtsError("send START first")
        return game_for("{}x{}k5".format(*self._size) + "-exact" * (self.info["rule"] & 1))

    def _start(self, sides: str) -> str:
        width, height = _numbers(sides, 2)
        warm_up(game_for(f"{width}x{height}k5"))
        warm_up(game_for(f"{width}x{height}k5-exact"))
        self._size = width, height
        return self._restart()

    def _restart(self) -> str:
        self._game()
        self._marks.clear()
        self.info.pop("time_left", None)
        return "OK"

    def _note(self, text: str) -> None:
        key, _, value = text.lower().partition(" ")
        if key in _NUMBERS:
            self.unusable.pop(key, None)
            try:
                (self.info[key],) = _numbers(value, 1)
            except NoughtsError as error:
                self.unusable[key] = f"{key}: {error}"
            if key == "rule" and self.info[key] & ~1:
                names = [name for bit, name in _UNPLAYED.items() if self.info[key] & bit]
                self.unusable[key] = f"Noughts does not play {' or '.join(names) or 'that rule'}"

    def _cell(self, x: int, y: int) -> int:
        layout = self._game().layout
        if not (0 <= x < layout.width and 0 <= y < layout.height):
            raise NoughtsError(f"{x},{y} is off the board")
        return y * layout.width + x

    def _put(self, x: int, y: int, owner: int) -> None:
        if self._cell(x, y) in self._marks:
            raise NoughtsError(f"{x},{y} is taken")
        if owner not in (1, 2):
            raise NoughtsError(f"{x},{y} must belong to 1 or 2")
        self._marks[self._cell(x, y)] = owner == 1

    def _turn(self, text: str, received: float) -> str:
        x, y = _numbers(text, 2)
        self._put(x, y, 2)
        return self._move(received)

    def _done(self, received: float) -> str:
        lines, self._board = self._board, None
        if lines is None:
            raise NoughtsError("send BOARD before DONE")
        self._marks.clear()
        for line in lines:
            self._put(*_numbers(line, 3))
        return self._move(received)

    def _take_back(self, text: str) -> str:
        if self._marks.pop(self._cell(*_numbers(text, 2)), None) is None:
            raise NoughtsError(f"{text} is free")
        return "OK"

    def _move(self, received: float) -> str:
        game = self._game()
        for problem in self.unusable.values():
            raise NoughtsError(problem)
        own, theirs = (sum(1 << c for c, ours in self._marks.items() if ours == s) for s in (1, 0))
        free = game.start.legal_mask ^ own ^ theirs
        if not free:
            raise NoughtsError("the board is full")
        if len(self._marks) % 2:
            state = game.open_state(theirs, own, "O")
        else:
            state = game.open_state(own, theirs, "X")
        table_bytes = (self.info["max_memory"] or math.inf) - _OWN_SIZE
        seconds = self._allowance(free.bit_count()) - (time.monotonic() - received)
        budget = Budget(max(0, seconds), table_bytes=table_bytes)
        cell = large_board_levels.choose(4, state, self._rng, budget)
        self._marks[cell] = True
        return "{1},{0}".format(*divmod(cell, game.layout.width))

    def _allowance(self, free: int) -> float:
        ms: float = self.info["timeout_turn"]
        match = self.info.get("timeout_match")  # 0 means no limit; a manager may leave it out
        if match != 0 and (left := self.info.get("time_left", match)) is not None:
            ms = min(ms, left / min(20, free // 2 + 2))
        return (ms * 0.95 - 15) / 1000


def _numbers(text: str, count: int) -> list[int]:
    with suppress(ValueError):
        numbers = [int(part) for part in text.split(",")]
        if len(numbers) == count and all(abs(number) < 2**63 for number in numbers):
            return numbers
    raise NoughtsError(f"{quoted(text)} cannot be read as numbers")


def main() -> None:
    """Input is read on a thread of its own, so that END is obeyed in the middle of a search."""
    lines: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()

    def read() -> None:
        with open(sys.stdin.fileno(), encoding="ascii", errors="replace", closefd=False) as file:
            for line in file:
                if line.strip().upper() == "END":
                    lines.put(None)
                    time.sleep(0.7)  # for the answers to earlier commands
                    os._exit(0)
                if line.strip():
                    lines.put((line, time.monotonic()))
        lines.put(None)

    new_thread(read)
    brain = Brain()
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for line, received in iter(lines.get, None):
            if (reply := brain.answer(line, received)) is not None:
                print(reply.encode("ascii", "replace").decode(), flush=True)
    os._exit(0)
