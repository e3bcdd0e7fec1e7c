"""Work that runs on another thread, so that the interface never waits for it."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from noughts.app.event_loop import EventLoop
from noughts.app.internal_errors import log_failure
from noughts.engine import Budget, is_always_solved
from noughts.i18n import NoughtsError
from noughts.rules import Game

T = TypeVar("T")
P = TypeVar("P")
Spawn = Callable[[Callable[[], None]], object]
"""Has a function run, usually on another thread."""

Computation = Callable[[Budget, Callable[[P], None]], T]
"""Work that needs only a budget and a function to report its progress to.

A server may run it in another process, so it, its reports and its result must be fit to pickle.
"""

JobKind = Literal["brief", "search", "history", "puzzle", "analysis", "review"]
"""A server has several queues, so that short jobs never wait behind long ones.

- "brief": a small and fixed amount of work.
- "search": a second or so that a player is waiting for, such as a move or a hint.
- "history": going through many games.
- "puzzle", "review": the making of one, on a large board.
- "analysis": a long search that has an answer whenever it is stopped.
"""


def brief_if_solved(game: Game, otherwise: JobKind) -> JobKind:
    return "brief" if is_always_solved(game) else otherwise


def new_thread(function: Callable[[], None]) -> None:
    threading.Thread(target=function, name="job", daemon=True).start()


def ignore(news: object) -> None:
    """For news that nobody is waiting for."""


class Job:
    """Once a job is cancelled, its searches stop and nothing more is heard from it."""

    def __init__(self, loop: EventLoop, threads: int = 1) -> None:
        self._loop = loop
        self.budget = Budget(threads=threads)
        """It has no limit. The work takes a part of it, whose time starts only then."""

    def cancel(self) -> None:
        self.budget.cancel()

    def post(self, callback: Callable[[], object]) -> None:
        """From any thread, have something called on the event loop."""
        if not self.budget.cancelled:
            self._loop.call_soon_threadsafe(lambda: self.budget.cancelled or callback())

    def run(
        self,
        work: "Callable[[Job], T]",
        on_result: Callable[[T], object],
        on_error: Callable[[NoughtsError], object],
    ) -> None:
        """Do the work on this thread, and post its outcome."""
        if self.budget.cancelled:
            return
        try:
            self.post(partial(on_result, work(self)))
        except NoughtsError as error:
            self.post(partial(on_error, error))
        except Exception as error:
            self.post(partial(on_error, log_failure(error)))


class Jobs:
    """Each job starts at once. A server has a subclass, whose jobs take turns."""

    def __init__(self, loop: EventLoop, spawn: Spawn = new_thread, *, threads: int = 1) -> None:
        """One job's search may use as many `threads` as this."""
        self._loop, self._spawn, self._threads = loop, spawn, threads

    def start(
        self,
        work: Callable[[Job], T],
        on_result: Callable[[T], object],
        on_error: Callable[[NoughtsError], object],
        *,
        kind: JobKind = "search",
    ) -> Job:
        """Unless the job is cancelled, exactly one of the two callbacks is called, on the loop."""
        job = Job(self._loop, self._threads)
        self._spawn(partial(job.run, work, on_result, on_error))
        return job

    def compute(
        self,
        computation: Computation[P, T],
        on_result: Callable[[T], object],
        on_error: Callable[[NoughtsError], object],
        *,
        kind: JobKind,
        on_progress: Callable[[P], object] = ignore,
        on_place: Callable[[int | None], object] = ignore,
    ) -> Job:
        """As `start`. Each report replaces the last, and `on_progress` may not get them all.

        If the job has to wait, `on_place` gets each of its places in the queue, and then None.
        """

        def work(job: Job) -> T:
            return computation(job.budget, lambda report: job.post(partial(on_progress, report)))

        return self.start(work, on_result, on_error, kind=kind)
