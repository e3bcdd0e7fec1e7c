"""Shares the server's search threads fairly among its rooms and sessions."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress

from noughts.app.event_loop import EventLoop
from noughts.app.jobs import Jobs


class SearchScheduler:
    """Searches that use all the time they are given share some threads, in turns by asker.

    Brief searches have threads of their own, so that they never wait behind long ones.
    """

    def __init__(self, threads: int) -> None:
        self._loop = asyncio.get_running_loop()
        self._long = ThreadPoolExecutor(threads, "long search")
        self._brief = ThreadPoolExecutor(threads, "brief search")

    def jobs_for_a_room(self) -> Jobs:
        queues = _RoomQueue(self._long, self._loop), _RoomQueue(self._brief, self._loop)
        return Jobs(self._loop, spawn=queues[0].add, spawn_brief=queues[1].add)

    def jobs_for_a_session(self, loop: EventLoop) -> Jobs:
        """They are started and answered on `loop`, which is not the scheduler's own."""
        long, brief = _RoomQueue(self._long, self._loop), _RoomQueue(self._brief, self._loop)
        return Jobs(loop, spawn=long.add_threadsafe, spawn_brief=brief.add_threadsafe)

    def shut_down(self) -> None:
        for pool in (self._long, self._brief):
            pool.shutdown(wait=False, cancel_futures=True)


class _RoomQueue:
    """Gives a pool one of a room's jobs at a time. The next joins the back of its queue."""

    def __init__(self, pool: Executor, loop: asyncio.AbstractEventLoop) -> None:
        self._pool, self._loop = pool, loop
        self._jobs: deque[Callable[[], None]] | None = None  # None while none is in the pool

    def add(self, job: Callable[[], None]) -> None:
        if self._jobs is None:
            self._jobs = deque()
            self._submit(job)
        else:
            self._jobs.append(job)

    def add_threadsafe(self, job: Callable[[], None]) -> None:
        self._loop.call_soon_threadsafe(self.add, job)

    def _submit(self, job: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the pool has been shut down
            self._loop.run_in_executor(self._pool, job).add_done_callback(self._submit_next)

    def _submit_next(self, finished: object) -> None:
        if self._jobs:
            self._submit(self._jobs.popleft())
        else:
            self._jobs = None
