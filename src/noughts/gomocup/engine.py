"""Answers a manager's commands, a line at a time. A command that is refused changes nothing."""

import time
from random import Random

from noughts.engine import warm_up
from noughts.gomocup.arguments import parse_numbers
from noughts.gomocup.settings import EngineSettings
from noughts.i18n import ENGLISH, Message, NoughtsError, quoted
from noughts.players import large_board_levels
from noughts.rules import Game, State, game_for

_LEVEL = 4
_OWN, _OPPONENTS = 1, 2
_MULTI_LINE_COMMANDS = "BOARD", "SWAP2BOARD", "YXBOARD"
"""Each of these is followed by lines of stones, up to DONE."""

Stones = dict[int, int]
"""By cell, whose stone is there."""


class GomocupEngine:
    def __init__(self, version: str) -> None:
        self._version = version
        self._settings = EngineSettings()
        self._rng = Random()
        self._size: tuple[int, int] | None = None
        self._stones: Stones = {}
        self._open_command: str | None = None
        """A multi-line command whose DONE has yet to come."""
        self._stone_lines: list[str] = []

    def answer(self, line: str, received: float) -> str | None:
        """The reply, if the line calls for one. A move's time runs from when it was `received`."""
        command, _, argument = " ".join(line.split()).partition(" ")
        command = command.upper()
        if self._open_command is None and command in _MULTI_LINE_COMMANDS:
            self._open_command, self._stone_lines = command, []
            return None
        if self._open_command is not None:
            if command != "DONE":
                self._stone_lines.append(line)
                return None
            command, self._open_command = self._open_command, None
        try:
            return self._run(command, argument, received)
        except NoughtsError as error:
            return f"ERROR {ENGLISH.phrase(error.message)}"

    def _run(self, command: str, argument: str, received: float) -> str | None:
        match command:
            case "ABOUT":
                return f'name="Noughts", version="{self._version}"'
            case "INFO":
                key, _, value = argument.partition(" ")
                self._settings.update(key.lower(), value)
                return None
            case "START":
                (side,) = parse_numbers(argument, "size")
                return self._start(side, side)
            case "RECTSTART":
                return self._start(*parse_numbers(argument, "width,height"))
            case "RESTART":
                layout = self._game().layout
                return self._start(layout.width, layout.height)
            case "BEGIN":
                return self._move(self._stones, received)
            case "TURN":
                cell = self._free_cell(self._stones, *parse_numbers(argument, "x,y"))
                return self._move(self._stones | {cell: _OPPONENTS}, received)
            case "BOARD":
                return self._move(self._parse_stones(self._stone_lines), received)
            case "TAKEBACK":
                return self._take_back(*parse_numbers(argument, "x,y"))
            case "DONE":
                raise NoughtsError(Message("gomocup-stray-done", "send BOARD before DONE"))
        return f"UNKNOWN command {quoted(command)}"

    def _start(self, width: int, height: int) -> str:
        # The rule may yet change, and START is the one command that is not timed.
        warm_up(_five_in_a_row(width, height, exact=False))
        warm_up(_five_in_a_row(width, height, exact=True))
        self._size, self._stones = (width, height), {}
        self._settings.start_game()
        return "OK"

    def _take_back(self, x: int, y: int) -> str:
        if self._stones.pop(self._cell(x, y), None) is None:
            raise NoughtsError(Message("gomocup-cell-free", "{x},{y} is free", x=x, y=y))
        return "OK"

    def _move(self, stones: Stones, received: float) -> str:
        """Moves in the position with these stones, which then becomes the engine's own."""
        game = self._game()
        self._settings.check()
        if len(stones) == game.size:
            raise NoughtsError(Message("gomocup-board-full", "the board is full"))
        seconds_spent = time.monotonic() - received
        budget = self._settings.budget_for_move(game.size - len(stones), seconds_spent)
        cell = large_board_levels.choose(_LEVEL, _state_of(game, stones), self._rng, budget)
        self._stones = stones | {cell: _OWN}
        y, x = divmod(cell, game.layout.width)
        return f"{x},{y}"

    def _parse_stones(self, lines: list[str]) -> Stones:
        stones: Stones = {}
        for line in lines:
            x, y, owner = parse_numbers(line, "x,y,owner")
            if owner not in (_OWN, _OPPONENTS):
                raise NoughtsError(
                    Message("gomocup-bad-owner", "{x},{y} must belong to 1 or 2", x=x, y=y)
                )
            stones[self._free_cell(stones, x, y)] = owner
        return stones

    def _free_cell(self, stones: Stones, x: int, y: int) -> int:
        if (cell := self._cell(x, y)) in stones:
            raise NoughtsError(Message("cell-taken", "{cell} is taken", cell=f"{x},{y}"))
        return cell

    def _cell(self, x: int, y: int) -> int:
        layout = self._game().layout
        if not (0 <= x < layout.width and 0 <= y < layout.height):
            raise NoughtsError(Message("gomocup-off-board", "{x},{y} is off the board", x=x, y=y))
        return y * layout.width + x

    def _game(self) -> Game:
        if self._size is None:
            raise NoughtsError(Message("gomocup-not-started", "send START first"))
        return _five_in_a_row(*self._size, exact=self._settings.exactly_five)


def _five_in_a_row(width: int, height: int, *, exact: bool) -> Game:
    suffix = "-exact" if exact else ""
    return game_for(f"{width}x{height}k5{suffix}")


def _state_of(game: Game, stones: Stones) -> State:
    """The engine is to move. It is X after an even number of stones."""
    own = sum(1 << cell for cell, owner in stones.items() if owner == _OWN)
    opponents = sum(1 << cell for cell, owner in stones.items() if owner == _OPPONENTS)
    if len(stones) % 2 == 0:
        return game.open_state(own, opponents, "X")
    return game.open_state(opponents, own, "O")
