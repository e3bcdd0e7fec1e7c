"""Shares the server's thinking fairly among its profiles and rooms."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from noughts.app.event_loop import EventLoop
from noughts.app.jobs import Computation, Job, JobKind, Jobs, ignore
from noughts.i18n import Message, NoughtsError, PluralMessage
from noughts.server.fair_queue import FairQueue
from noughts.server.limits import Limits
from noughts.server.worker_pool import WorkerPool, WorkerTask

T = TypeVar("T")
P = TypeVar("P")

_IN_WORKERS: tuple[JobKind, ...] = "puzzle", "analysis", "review"
_ONLY_WHILE_PRESENT: tuple[JobKind, ...] = "history", *_IN_WORKERS
_TOO_MANY_JOBS = Message(
    "many-jobs", "this profile has asked for too much at once: try again in a moment"
)


class SearchScheduler:
    """It has a queue for each length of job, and runs on the network's event loop."""

    def __init__(self, limits: Limits) -> None:
        self.loop, self.limits = asyncio.get_running_loop(), limits
        self.workers = WorkerPool()
        self.queues = _queues(limits)
        # A job in a worker also has a thread, which waits for it. The queues limit the threads.
        self._threads = ThreadPoolExecutor(2 * (limits.search_threads + limits.workers + 1), "job")
        self._idle_timer: asyncio.TimerHandle | None = None

    def run_on_thread(self, work: Callable[[], None], on_done: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # It has been shut down.
            self.loop.run_in_executor(self._threads, work).add_done_callback(lambda _: on_done())

    def note_idle_worker(self) -> None:
        """Workers give their memory back, once none has been needed for a while."""
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = self.loop.call_later(
            self.limits.idle_worker_seconds,
            partial(self.run_on_thread, self.workers.end_idle_workers, lambda: None),
        )

    def shut_down(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.workers.close()


def _queues(limits: Limits) -> dict[JobKind, FairQueue]:
    def queue(at_once: int) -> FairQueue:
        return FairQueue(at_once, limits.jobs_per_profile, _TOO_MANY_JOBS)

    too_many_reviews = PluralMessage(
        "many-reviews",
        "this profile has {count} review under way: wait for it, then open this one again",
        "this profile has {count} reviews under way: wait for one, then open this one again",
        limits.reviews_per_profile,
    )
    puzzles_and_analysis = queue(limits.workers)
    return {
        "brief": queue(limits.search_threads),
        "search": queue(limits.search_threads),
        "history": queue(1),
        "puzzle": puzzles_and_analysis,
        "analysis": puzzles_and_analysis,
        "review": FairQueue(limits.workers, limits.reviews_per_profile, too_many_reviews),
    }


class ScheduledJobs(Jobs):
    """One tab's or one room's jobs."""

    def __init__(
        self, scheduler: SearchScheduler, loop: EventLoop, profile: Callable[[], int | None]
    ) -> None:
        """They are started and answered on `loop`. `profile` is asked on the scheduler's own."""
        super().__init__(loop)
        self._scheduler, self._profile = scheduler, profile
        self.present = True

    @property
    def owner(self) -> Hashable:
        profile = self._profile()
        return self if profile is None else profile

    def set_present(self, present: bool) -> None:
        """On the scheduler's loop. While a tab is away, none of its long jobs is started."""
        self.present = present
        for kind in _ONLY_WHILE_PRESENT:
            self._scheduler.queues[kind].advance()

    def start(
        self,
        work: Callable[[Job], T],
        on_result: Callable[[T], object],
        on_error: Callable[[NoughtsError], object],
        *,
        kind: JobKind = "search",
    ) -> Job:
        job = _ScheduledJob(self._scheduler, self, self._loop, kind)
        job.submit(partial(job.run, work, on_result, on_error), on_error)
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
        if kind not in _IN_WORKERS:
            return super().compute(
                computation, on_result, on_error, kind=kind, on_progress=on_progress
            )
        task = WorkerTask(self._scheduler.workers, computation)
        job = _ScheduledJob(self._scheduler, self, self._loop, kind, task.stop, on_place)

        def report(progress: P) -> None:
            job.note_progress()
            job.post(partial(on_progress, progress))

        job.submit(partial(job.run, lambda _: task.run(report), on_result, on_error), on_error)
        return job


class _ScheduledJob(Job):
    """A `QueuedJob`. Only `submit`, `cancel` and `note_progress` are for other threads."""

    owner: Hashable = None

    def __init__(
        self,
        scheduler: SearchScheduler,
        source: ScheduledJobs,
        loop: EventLoop,
        kind: JobKind,
        stop_worker: Callable[[], None] = lambda: None,
        on_place: Callable[[int | None], object] = ignore,
    ) -> None:
        super().__init__(loop)
        self._scheduler, self._source, self._kind = scheduler, source, kind
        self._queue = scheduler.queues[kind]
        self._stop_worker, self._on_place = stop_worker, on_place
        self._run: Callable[[], None] | None = None
        self._place: int | None = None
        self._has_progress = False
        self.may_be_cut_short = False

    def submit(self, run: Callable[[], None], on_error: Callable[[NoughtsError], object]) -> None:
        def add() -> None:
            self.owner, self._run = self._source.owner, run
            try:
                self._queue.add(self)
            except NoughtsError as refusal:
                self._run = None
                self.post(partial(on_error, refusal))

        self._scheduler.loop.call_soon_threadsafe(add)

    def cancel(self) -> None:
        super().cancel()
        self._scheduler.loop.call_soon_threadsafe(self._withdraw)

    def note_progress(self) -> None:
        """An analysis's turn is timed from its first answer, so that it never ends with none."""
        if self._kind == "analysis" and not self._has_progress:
            loop, seconds = self._scheduler.loop, self._scheduler.limits.analysis_turn_seconds
            loop.call_soon_threadsafe(loop.call_later, seconds, self._end_turn)
        self._has_progress = True

    # For the queue

    @property
    def is_wanted(self) -> bool:
        is_held = self._kind in _ONLY_WHILE_PRESENT and not self._source.present
        return not (is_held or self.budget.cancelled)

    def begin(self) -> None:
        assert self._run
        run, self._run = self._run, None  # It refers to this job, and a server seldom frees cycles.
        self._scheduler.run_on_thread(run, self._finish)

    def stop(self) -> None:
        self._stop_worker()

    def show_place(self, place: int | None) -> None:
        if place != self._place and self._on_place is not ignore:
            self._place = place
            self.post(partial(self._on_place, place))

    def _withdraw(self) -> None:
        self._queue.withdraw(self)
        self._run = None

    def _end_turn(self) -> None:
        self.may_be_cut_short = True
        self._queue.advance()

    def _finish(self) -> None:
        self._queue.finish(self)
        if self._kind in _IN_WORKERS:
            self._scheduler.note_idle_worker()
