"""What JSON and CodinGame bots share: a program that answers each request with a move on a line."""

import sys
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from noughts.engine import Budget
from noughts.i18n import Message, quoted
from noughts.players.external.base import ExternalBot
from noughts.players.external.line_process import LineProcess, TooSlowError
from noughts.rules import Game

STARTING_SECONDS = 2
"""Neither protocol says when a program is ready, so its first answer may take this much longer."""
_LEEWAY_SECONDS = 0.1  # A program that thinks for all its time still has to print its move.


class ProgramBot(ExternalBot):
    _moves: tuple[int, ...] = ()
    _has_answered = False

    def observe_moves(self, moves: Sequence[int]) -> None:
        self._moves = tuple(moves)

    def _try_loading(self, game: Game, budget: Budget) -> None:
        """It has loaded if it is still running when it has been asked for a first move."""
        self._moves = ()
        with suppress(TooSlowError):
            self._request_move(game.start, Random(0), 0, budget)

    def _load(self, game: Game, budget: Budget) -> LineProcess:
        self._has_answered = False
        interpreter = [sys.executable, "-u"] if self.path.suffix.lower() == ".py" else []
        return self._start_process([*interpreter, str(self.path)])

    @abstractmethod
    def _move_in(self, line: str, game: Game) -> str | None:
        """The move that a line gives, legal or not. None for any other line."""

    def _exchange(self, game: Game, request: Sequence[str], seconds: float, budget: Budget) -> str:
        """Sends the request, and returns the move. Any other line is kept as the bot's output."""
        process = self._process or self._load(game, budget)
        for line in process.waiting_lines():
            self._output.write(f"{line}\n")
        extra = _LEEWAY_SECONDS if self._has_answered else STARTING_SECONDS
        budget = budget.renewed(seconds + extra)
        late = Message(
            "program-slow-to-move",
            "took over {seconds:.2g} s for a move: end the move with a newline, and flush it",
            seconds=seconds,
        )
        with self._timing_move():
            process.send_lines(*request)
            while (move := self._move_in(line := process.read_line(budget, late), game)) is None:
                self._output.write(f"{line}\n")
                late = Message(
                    "program-gave-no-move",
                    "gave no move in {seconds:.2g} s: its last line, {line}, is not one",
                    seconds=seconds,
                    line=quoted(line),
                )
        self._has_answered = True
        return move
