"""Work that runs on another thread, so that the interface never waits for it."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from noughts.app.event_loop import EventLoop
from noughts.app.internal_errors import log_failure
from noughts.engine import Budget
from noughts.i18n import NoughtsError

T = TypeVar("T")
Spawn = Callable[[Callable[[], None]], object]
"""Has a function run, usually on another thread."""


def new_thread(function: Callable[[], None]) -> None:
    threading.Thread(target=function, name="job", daemon=True).start()


class Job:
    """Once a job is cancelled, its searches stop and nothing more is heard from it."""

    def __init__(self, loop: EventLoop, threads: int) -> None:
        self._loop = loop
        self.budget = Budget(threads=threads)
        """It has no limit. The work takes a part of it, whose time starts only then."""

    def cancel(self) -> None:
        self.budget.cancel()

    def post(self, callback: Callable[[], object]) -> None:
        """From the job's thread, have something called on the event loop."""
        if not self.budget.cancelled:
            self._loop.call_soon_threadsafe(lambda: self.budget.cancelled or callback())


class Jobs:
    def __init__(
        self,
        loop: EventLoop,
        spawn: Spawn = new_thread,
        spawn_brief: Spawn | None = None,
        *,
        threads: int = 1,
    ) -> None:
        """Where jobs may have to queue, `spawn_brief` keeps brief ones from waiting for others.

        One job's search may use as many `threads` as this.
        """
        self._threads = threads
        self._loop, self._spawn, self._spawn_brief = loop, spawn, spawn_brief or spawn

    def start(
        self,
        work: Callable[[Job], T],
        on_result: Callable[[T], object],
        on_error: Callable[[NoughtsError], object],
        *,
        brief: bool = False,
    ) -> Job:
        """Unless the job is cancelled, exactly one of the two callbacks is called, on the loop."""
        job = Job(self._loop, self._threads)

        def run() -> None:
            if job.budget.cancelled:
                return
            try:
                job.post(partial(on_result, work(job)))
            except NoughtsError as error:
                job.post(partial(on_error, error))
            except Exception as error:
                job.post(partial(on_error, log_failure(error)))

        (self._spawn_brief if brief else self._spawn)(run)
        return job
