"""Ranks the moves of one position at a time, in the background, and then stops."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from noughts.app.context import Context
from noughts.app.jobs import Job, brief_if_solved
from noughts.coach.candidates import Ranking, rank_moves
from noughts.engine import Budget, is_always_solved
from noughts.i18n import NoughtsError
from noughts.protocol.base import Failure
from noughts.rules import State

USUAL_TOP = 3
USUAL_SECONDS = 10.0
_DEEPER_FACTOR = 5
_LEAST_DEEPER_SECONDS = 5.0
_SECONDS_BETWEEN_UPDATES = 0.2
_MOST_REMEMBERED = 1000


class _Finding(NamedTuple):
    ranking: Ranking
    seconds: float
    """What its search was allowed."""


class CandidateSearch:
    """It remembers what each finished search found, so that stepping back needs no new one."""

    def __init__(self, context: Context, on_change: Callable[[], None]) -> None:
        """`on_change` is called on the loop, whenever the search has news."""
        self._context, self._on_change = context, on_change
        self._top, self._usual_seconds = USUAL_TOP, USUAL_SECONDS
        self._findings: dict[State, _Finding] = {}
        self._state: State | None = None
        self._job: Job | None = None
        self._seconds = 0.0
        self.ranking: Ranking | None = None

    @property
    def searching(self) -> bool:
        return self._job is not None

    @property
    def can_deepen(self) -> bool:
        return bool(self._state) and not self._job and not (self.ranking and self.ranking.settled)

    def set_limits(self, top: int, seconds: float) -> None:
        self._top, self._usual_seconds = top, seconds
        self._findings.clear()

    def examine(self, state: State | None) -> None:
        """Give None where there is nothing to search. The same position keeps its search."""
        if state is self._state:
            return
        self.stop()
        self._state, self.ranking = state, None
        if state in self._findings:
            self.ranking, self._seconds = self._findings[state]
        elif state:
            self._start(state, self._usual_seconds)

    def deepen(self) -> None:
        if self._state and self.can_deepen:
            seconds = max(_LEAST_DEEPER_SECONDS, self._seconds * _DEEPER_FACTOR)
            self._start(self._state, min(seconds, self._context.longest_search_seconds))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _start(self, state: State, seconds: float) -> None:
        self._seconds = seconds
        self._job = self._context.jobs.compute(
            partial(_search, state, seconds, self._top, self.ranking),
            self._finish,
            self._fail,
            kind=brief_if_solved(state.game, "analysis"),
            on_progress=self._improve,
        )

    def _improve(self, ranking: Ranking | None) -> None:
        self.ranking = ranking
        self._on_change()

    def _finish(self, ranking: Ranking | None) -> None:
        self._job = None
        # A solved game is quick to search again, and its answer may depend on earlier repetitions.
        if self._state and ranking and not is_always_solved(self._state.game):
            if len(self._findings) >= _MOST_REMEMBERED:
                del self._findings[next(iter(self._findings))]
            self._findings[self._state] = _Finding(ranking, self._seconds)
        self._improve(ranking)

    def _fail(self, error: NoughtsError) -> None:
        self._job = None
        self._context.publish(Failure(error.message))
        self._on_change()


def _search(
    state: State,
    seconds: float,
    top: int,
    earlier: Ranking | None,
    budget: Budget,
    report: Callable[[Ranking], None],
) -> Ranking | None:
    ranking, next_update = earlier, time.monotonic()
    for ranking in rank_moves(state, budget.renewed(seconds), top, earlier):
        if time.monotonic() >= next_update and not ranking.settled:
            next_update = time.monotonic() + _SECONDS_BETWEEN_UPDATES
            report(ranking)
    return ranking
