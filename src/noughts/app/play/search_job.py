"""One search for a move, off the interface's thread."""

import math
import threading
from collections.abc import Callable
from functools import partial
from random import Random

from noughts.app.event_loop import EventLoop, Timer
from noughts.engine import Budget
from noughts.match import Record
from noughts.players import ForfeitError, Opponent
from noughts.rules import State

Spawn = Callable[[Callable[[], None]], object]
"""Has a job run on another thread."""
_USUAL_SECONDS = 1  # with more time than this, an opponent keeps to its own limits


def new_thread(job: Callable[[], None]) -> None:
    threading.Thread(target=job, name="thinking", daemon=True).start()


def allowance(record: Record, seat: int) -> float:
    """The seconds that a computer can spare for one move, and not lose on time."""
    left = record.left_ms(seat)
    if record.control is None or left is None:
        return math.inf
    moves_to_come = min(20, (record.game.size - len(record.moves)) // 2) + 4
    return min(left / 3, left / moves_to_come + record.control.increment_ms / 2) / 1000


class SearchJob:
    """Calls `answer` with a move, on the loop and no sooner than `pause`, unless cancelled."""

    def __init__(
        self,
        loop: EventLoop,
        seconds: float,
        pause: float,
        answer: Callable[[int], None],
        fail: Callable[[str], None],
    ) -> None:
        self._loop = loop
        self._budget = Budget(seconds if seconds < _USUAL_SECONDS else math.inf)
        self._due = loop.time() + min(pause, seconds)
        self._answer, self._fail = answer, fail
        self._timer: Timer | None = None

    def think(self, opponent: Opponent, state: State, rng: Random) -> None:
        """The one method that runs on the other thread."""
        try:
            conclude = partial(self._answer, opponent.choose(state, rng, self._budget))
        except ForfeitError as error:
            conclude = partial(self._fail, str(error))
        if not self._budget.cancelled:
            self._loop.call_soon_threadsafe(partial(self._found, conclude))

    def cancel(self) -> None:
        self._budget.cancel()
        if self._timer:
            self._timer.cancel()

    def _found(self, conclude: Callable[[], None]) -> None:
        if not self._budget.cancelled:
            wait = max(0, self._due - self._loop.time())
            self._timer = self._loop.call_later(wait, conclude)
