"""What every external bot shares: a process, a time limit, and a check of its move."""

import math
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from noughts.engine import Budget
from noughts.i18n import Message, Verbatim, printable, quoted
from noughts.players.base_opponent import ForfeitError, Opponent
from noughts.players.external.line_process import LineProcess
from noughts.rules import Game, MoveError, State

LOADING_SECONDS = 20
_LONGEST_KEY = 30
# A cancelled request must end before the next is sent, or it would read the next one's answer.
_ONE_AT_A_TIME = threading.Lock()


class ExternalBot(Opponent, ABC):
    usual_seconds = 10.0

    def __init__(self, path: Path) -> None:
        name = printable(path.name)[-_LONGEST_KEY:].strip()
        key = name if "." in name else f"./{name}"  # no built-in opponent has a dot in its key
        super().__init__(key, Verbatim(name), Message("about-external", "A bot of your own"))
        self.path = path.resolve()
        self._process: LineProcess | None = None
        self._clock_deadline = math.inf
        """The `time.monotonic` at which its clock runs out."""

    def observe_clock(self, left_ms: int | None) -> None:
        self._clock_deadline = math.inf if left_ms is None else time.monotonic() + left_ms / 1000

    def uses_all_its_time(self, game: Game) -> bool:
        return True

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        """Loading the bot does not count against its time for the move, though its clock runs."""
        with self._turn(budget) as seconds:
            return legal_cell(state, self._request_move(state, rng, seconds, budget))

    @contextmanager
    def _turn(self, budget: Budget) -> Iterator[float]:
        """Gives the seconds that the bot may take. A forfeit ends its process, and names it."""
        with _ONE_AT_A_TIME:
            try:
                yield budget.seconds_left if budget.limited else self.usual_seconds
            except ForfeitError as error:
                self.close()
                fault = Message("bot-fault", "{bot} {fault}", bot=self._name, fault=error.message)
                raise ForfeitError(fault) from None

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def _seconds_on_clock(self) -> float:
        return max(0, self._clock_deadline - time.monotonic())

    @abstractmethod
    def _request_move(self, state: State, rng: Random, seconds: float, budget: Budget) -> str:
        """The move as the bot wrote it.

        Raises ForfeitError if it gives none within `seconds`, or the time on its clock if less.
        """


def legal_cell(state: State, move: str) -> int:
    try:
        cell = state.game.parse_move(move)
        state.after(cell)
    except MoveError as error:
        raise ForfeitError(
            Message(
                "bot-illegal-move",
                "played {move}, but {cause}",
                move=quoted(move),
                cause=error.message,
            )
        ) from None
    return cell
