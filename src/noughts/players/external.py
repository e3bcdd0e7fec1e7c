"""Bots that are not ours: Python files and Gomocup executables. Each runs in its own process.

That contains accidents. It is no sandbox, so only the local user may name one.
"""

import json
import os
import re
import sys
import threading
from abc import ABC, abstractmethod
from itertools import zip_longest
from pathlib import Path
from random import Random

from noughts.engine import Budget
from noughts.i18n import printable, quoted
from noughts.players.line_process import LineProcess
from noughts.players.opponent import ForfeitError, Opponent, OpponentError
from noughts.players.registry import opponent_for
from noughts.rules import Game, MoveError, State, cells_in, format_state, other_side

USUAL_SECONDS = 10.0
_LOADING_SECONDS = 20
_ONE_AT_A_TIME = threading.Lock()  # a cancelled question must end before the next is asked


def local_opponent(name: str) -> Opponent:
    """A built-in opponent or, failing that, a file. For what the local user typed, and no more."""
    try:
        return opponent_for(name)
    except OpponentError:
        path = Path(name)
        if not (os.path.exists(name) or path.suffix or len(path.parts) > 1):  # noqa: PTH110
            raise
    if not os.path.isfile(name):  # noqa: PTH113 - Path's own test raises for an overlong name
        raise OpponentError(f"there is no file {printable(name[:200])}")
    if path.suffix.lower() == ".py":
        return FileBot(path)
    if not os.access(path, os.X_OK):
        raise OpponentError(f"{printable(name)} is neither a .py file nor a program that can run")
    return GomocupBot(path)


class ExternalBot(Opponent, ABC):
    def __init__(self, path: Path) -> None:
        key = printable(path.name)[-30:].strip()
        super().__init__(key if "." in key else f"./{key}", key, "A bot of your own")
        self.path = path.resolve()
        self._process: LineProcess | None = None

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        """Loading does not count against the time for the move."""
        with _ONE_AT_A_TIME:
            return self._choose(state, rng, budget)

    def _choose(self, state: State, rng: Random, budget: Budget) -> int:
        seconds = budget.seconds_left if budget.limited else USUAL_SECONDS
        try:
            move = self._ask(state, rng, seconds, budget)
            try:
                cell = state.game.parse_move(move)
                state.after(cell)
            except MoveError as error:
                raise ForfeitError(f"played {quoted(move)}, but {error}") from None
        except ForfeitError as error:
            self.close()
            raise ForfeitError(f"{self._name} {printable(str(error))}") from None
        return cell

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    @abstractmethod
    def _ask(self, state: State, rng: Random, seconds: float, budget: Budget) -> str: ...


class FileBot(ExternalBot):
    def _ask(self, state: State, rng: Random, seconds: float, budget: Budget) -> str:
        if (process := self._process) is None:
            command = [
                sys.executable,
                "-P",
                "-m",
                "noughts.players.file_bot_runner",
                str(self.path),
            ]
            process = self._process = LineProcess(command)
            late = f"took over {_LOADING_SECONDS} s to load"
            self._answer(process.read_line(budget.renewed(_LOADING_SECONDS), late))
        position = format_state(state)
        process.send_lines(json.dumps({"position": position, "seed": rng.getrandbits(32)}))
        late = f"took over {seconds:.2g} s for a move: look for an endless loop, or search less"
        return self._answer(process.read_line(budget.renewed(seconds), late))

    @staticmethod
    def _answer(line: str) -> str:
        try:
            answer = json.loads(line)
        except ValueError:
            raise ForfeitError("wrote to the pipe that its moves go through") from None
        if "fault" in answer:
            raise ForfeitError(answer["fault"])
        return str(answer.get("move"))


class GomocupBot(ExternalBot):
    _LEEWAY_SECONDS = 1  # as tournaments allow
    _known: State | None = None

    def refusal(self, game: Game) -> str:
        if game.layout.kind != "flat" or game.line_length != 5 or game.line_loses:
            return f"{self._name} is a Gomocup engine, and plays only five in a row: try gomoku"
        return ""

    def _ask(self, state: State, rng: Random, seconds: float, budget: Budget) -> str:
        game, known = state.game, self._known
        width = game.layout.width

        def point(cell: int) -> str:
            return f"{cell % width},{cell // width}"

        new = cells_in(known.legal_mask & ~state.legal_mask) if known else []
        if self._process and known and len(new) == 1 and known.after(new[0]) == state:
            process, request = self._process, [f"TURN {point(new[0])}"]
        else:  # some engines do not clear their board for BOARD, so begin afresh
            process = self._start(game, budget)
            # In turns, because some take the colours from the order.
            turns = zip_longest(cells_in(state.x), cells_in(state.o))
            cells = [cell for turn in turns for cell in turn if cell is not None]
            marks = [f"{point(c)},{1 + (state.owner(c) == other_side(state.turn))}" for c in cells]
            request = ["BOARD", *marks, "DONE"] if marks else ["BEGIN"]
        process.send_lines(
            f"INFO timeout_turn {round(seconds * 1000)}", "INFO time_left 100000000", *request
        )
        waiting = budget.renewed(seconds + self._LEEWAY_SECONDS)
        found = self._until(
            process, r"(\d{1,4}) *, *(\d{1,4})", waiting, f"took over {seconds:.2g} s"
        )
        x, y = int(found[1]), int(found[2])
        if x >= width or y >= game.layout.height:
            raise ForfeitError(f"played {found[0]}, which is off the board")
        cell = y * width + x
        self._known = state.after(cell) if state.legal_mask >> cell & 1 else None
        return game.cell_names[cell]

    def _start(self, game: Game, budget: Budget) -> LineProcess:
        self.close()
        process = self._process = LineProcess([str(self.path)], str(self.path.parent))
        width, height = game.layout.width, game.layout.height
        process.send_lines(f"START {width}" if width == height else f"RECTSTART {width},{height}")
        self._until(process, "OK", budget.renewed(_LOADING_SECONDS), "did not answer START with OK")
        process.send_lines("INFO timeout_match 0", f"INFO rule {int(game.exact)}")
        return process

    @staticmethod
    def _until(process: LineProcess, pattern: str, budget: Budget, late: str) -> re.Match[str]:
        while not (found := re.fullmatch(pattern, line := process.read_line(budget, late))):
            if line.startswith("ERROR"):
                raise ForfeitError(f"said {line[:200]}")
        return found
