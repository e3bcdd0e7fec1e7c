"""The making of one puzzle in the background, which may start before the puzzle is wanted."""

from collections.abc import Callable
from typing import NamedTuple

from noughts.app.context import Context
from noughts.app.jobs import brief_if_solved
from noughts.coach.puzzles import Puzzle
from noughts.coach.puzzles.generator import generate
from noughts.engine import Budget
from noughts.i18n import NoughtsError
from noughts.protocol.base import Failure
from noughts.rules import Game


class PuzzleOrder(NamedTuple):
    game: Game
    grade: int
    seed: int
    seconds: float

    def make(self, budget: Budget, report: Callable[[None], None]) -> Puzzle:
        """A `Computation`, with no progress to report."""
        return generate(*self, parent=budget)


class Generation:
    def __init__(self, context: Context, order: PuzzleOrder) -> None:
        self.order = order
        self._publish = context.publish
        self._result: Puzzle | NoughtsError | None = None
        self._on_ready: Callable[[Puzzle], object] | None = None
        self._job = context.jobs.compute(
            order.make, self._finish, self._finish, kind=brief_if_solved(order.game, "puzzle")
        )

    def when_ready(self, on_ready: Callable[[Puzzle], object]) -> None:
        """It is called at once if the puzzle is there. If none turns up, that is published."""
        self._on_ready = on_ready
        self._deliver()

    def cancel(self) -> None:
        self._job.cancel()

    def _finish(self, result: Puzzle | NoughtsError) -> None:
        self._result = result
        self._deliver()

    def _deliver(self) -> None:
        if self._on_ready is None or self._result is None:
            return
        if isinstance(self._result, NoughtsError):
            self._publish(Failure(self._result.message))
        else:
            self._on_ready(self._result)
