"""Answers a manager's commands, a line at a time. A command that is refused changes nothing."""

import time
from collections.abc import Callable, Container
from random import Random

from noughts.engine import Budget, warm_up
from noughts.gomocup.arguments import parse_numbers
from noughts.gomocup.search_reporter import SearchReporter
from noughts.gomocup.settings import EngineSettings
from noughts.i18n import ENGLISH, Message, NoughtsError, quoted
from noughts.match.swap2 import FIRST_STONES, MOST_STONES, Swap2
from noughts.players import even_openings, large_board_levels
from noughts.players.external.gomocup_bot import format_point
from noughts.rules import Game, Side, State, game_for

_LEVEL = 4
_OWN, _OPPONENTS = 1, 2
_RENJU_SIZE = 15, 15
_SHARE_FOR_CHOICE = 0.7  # Choosing O in Swap2 includes its move, which gets the rest of the time.
_MULTI_LINE_COMMANDS = "BOARD", "SWAP2BOARD", "YXBOARD"
"""Each of these is followed by lines of stones, up to DONE."""

Stones = dict[int, int]
"""By cell, whose stone is there."""


class GomocupEngine:
    def __init__(self, version: str, say: Callable[[str], object]) -> None:
        """`say` is given each MESSAGE line, while a move is being chosen."""
        self._version, self._say = version, say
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
                return self._start(*self._board_size())
            case "BEGIN":
                return self._move(self._stones, received)
            case "TURN":
                cell = self._free_cell(self._stones, *parse_numbers(argument, "x,y"))
                return self._move(self._stones | {cell: _OPPONENTS}, received)
            case "BOARD":
                return self._move(self._parse_stones(self._stone_lines), received)
            case "SWAP2BOARD":
                return self._swap2_turn(self._parse_opening(self._stone_lines), received)
            case "TAKEBACK":
                return self._take_back(*parse_numbers(argument, "x,y"))
            case "DONE":
                raise NoughtsError(Message("gomocup-stray-done", "send BOARD before DONE"))
        return f"UNKNOWN command {quoted(command)}"

    def _start(self, width: int, height: int) -> str:
        # The rule may yet change, and START is the one command that is not timed.
        warm_up(_five_in_a_row(width, height, exact=False))
        warm_up(_five_in_a_row(width, height, exact=True))
        if (width, height) == _RENJU_SIZE:
            warm_up(game_for("renju"))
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
        state = _state_of(game, stones)
        if not state.legal_mask:
            raise NoughtsError(Message("gomocup-board-full", "there is no cell left to play"))
        budget, reporter = self._budget(state, received), SearchReporter(game, self._say)
        cell = large_board_levels.choose(_LEVEL, state, self._rng, budget, reporter.note)
        reporter.finish()
        self._stones = stones | {cell: _OWN}
        return format_point(game, cell)

    def _swap2_turn(self, cells: list[int], received: float) -> str:
        """The reply is three stones, SWAP to play X, a move to play O, or two more stones."""
        game = self._game()
        opening = Swap2().after("more") if len(cells) == MOST_STONES else Swap2()
        state, task = game.start.states_along(cells)[-1], opening.task_at(len(cells))
        assert task
        budget = self._budget(state, received)
        if task.options:
            budget = budget.part(_SHARE_FOR_CHOICE)
        option, new_cells = even_openings.answer(state, task, self._rng, budget)
        if option == "O":
            return self._move(_stones_in_turns(cells, own_side="O"), received)
        # If the sides are still open, a TURN can only be the opponent's move as O.
        self._stones = _stones_in_turns([*cells, *new_cells], own_side="X")
        return " ".join(format_point(game, cell) for cell in new_cells) or "SWAP"

    def _budget(self, state: State, received: float) -> Budget:
        free_cells = state.game.size - state.mark_count
        return self._settings.budget_for_move(free_cells, time.monotonic() - received)

    def _parse_opening(self, lines: list[str]) -> list[int]:
        """The stones in the order of play. Some managers add an owner, which says nothing."""
        if len(lines) not in (0, FIRST_STONES, MOST_STONES):
            raise NoughtsError(
                Message(
                    "gomocup-swap2-count",
                    "SWAP2BOARD takes 0, 3 or 5 stones, not {count}",
                    count=len(lines),
                )
            )
        cells: list[int] = []
        for line in lines:
            x, y, *_ = parse_numbers(line, "x,y,owner" if line.count(",") == 2 else "x,y")
            cells.append(self._free_cell(cells, x, y))
        return cells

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

    def _free_cell(self, stones: Container[int], x: int, y: int) -> int:
        if (cell := self._cell(x, y)) in stones:
            raise NoughtsError(Message("cell-taken", "{cell} is taken", cell=f"{x},{y}"))
        return cell

    def _cell(self, x: int, y: int) -> int:
        width, height = self._board_size()
        if not (0 <= x < width and 0 <= y < height):
            raise NoughtsError(Message("gomocup-off-board", "{x},{y} is off the board", x=x, y=y))
        return y * width + x

    def _board_size(self) -> tuple[int, int]:
        if self._size is None:
            raise NoughtsError(Message("gomocup-not-started", "send START first"))
        return self._size

    def _game(self) -> Game:
        """The game to move in. Raises NoughtsError if the settings do not allow a move."""
        size = self._board_size()
        self._settings.check()
        if not self._settings.renju:
            return _five_in_a_row(*size, exact=self._settings.exactly_five)
        if size != _RENJU_SIZE:
            raise NoughtsError(Message("gomocup-renju-size", "renju is played on 15x15 only"))
        return game_for("renju")


def _five_in_a_row(width: int, height: int, *, exact: bool) -> Game:
    suffix = "-exact" if exact else ""
    return game_for(f"{width}x{height}k5{suffix}")


def _stones_in_turns(cells: list[int], own_side: Side) -> Stones:
    x_owner, o_owner = (_OWN, _OPPONENTS) if own_side == "X" else (_OPPONENTS, _OWN)
    return dict.fromkeys(cells[::2], x_owner) | dict.fromkeys(cells[1::2], o_owner)


def _state_of(game: Game, stones: Stones) -> State:
    """The engine is to move. It is X after an even number of stones."""
    own = sum(1 << cell for cell, owner in stones.items() if owner == _OWN)
    opponents = sum(1 << cell for cell, owner in stones.items() if owner == _OPPONENTS)
    if len(stones) % 2 == 0:
        return game.open_state(own, opponents, "X")
    return game.open_state(opponents, own, "O")
