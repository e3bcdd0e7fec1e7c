"""Decides whose job runs next. It has no threads and no clock."""

from collections import Counter
from collections.abc import Hashable
from typing import Protocol

from noughts.i18n import Message, NoughtsError


class QueuedJob(Protocol):
    @property
    def owner(self) -> Hashable:
        """A profile, or a room or a tab that has none."""

    @property
    def is_wanted(self) -> bool:
        """False while its tab is away, and once it is cancelled."""

    @property
    def may_be_cut_short(self) -> bool:
        """Whether it is an open-ended search that has had a fair turn."""

    def begin(self) -> None:
        """The queue's `finish` must follow, after this has returned."""

    def stop(self) -> None: ...

    def show_place(self, place: int | None) -> None: ...


class FairQueue:
    """Owners take turns, each with one job at a time.

    A job that is not wanted keeps its position, but is passed over and counts against no limit.
    """

    def __init__(self, at_once: int, most_per_owner: int, refusal: Message) -> None:
        self._at_once, self._most_per_owner, self._refusal = at_once, most_per_owner, refusal
        self._waiting: list[QueuedJob] = []
        self._running: dict[Hashable, QueuedJob] = {}
        self._stopping: set[QueuedJob] = set()

    def add(self, job: QueuedJob) -> None:
        """Raises NoughtsError if its owner has too many already."""
        jobs = [*self._running.values(), *self._waiting]
        own = [other for other in jobs if other.owner == job.owner and other.is_wanted]
        if len(own) >= self._most_per_owner:
            raise NoughtsError(self._refusal)
        self._waiting.append(job)
        self.advance()

    def withdraw(self, job: QueuedJob) -> None:
        if job in self._waiting:
            self._waiting.remove(job)
            self.advance()
        elif self._running.get(job.owner) is job:
            self._stop(job)

    def finish(self, job: QueuedJob) -> None:
        """Its owner's other jobs go to the back."""
        del self._running[job.owner]
        self._stopping.discard(job)
        self._waiting.sort(key=lambda other: other.owner == job.owner)
        self.advance()

    def advance(self) -> None:
        """Call it whenever a job's `is_wanted` or `may_be_cut_short` has changed."""
        for job in self._in_order():
            if len(self._running) < self._at_once and job.owner not in self._running:
                self._waiting.remove(job)
                self._running[job.owner] = job
                job.show_place(None)
                job.begin()
        waiting = self._in_order()
        for place, job in enumerate(waiting, 1):
            job.show_place(place)
        self._make_way_for(waiting)

    def _in_order(self) -> list[QueuedJob]:
        """The wanted jobs: each owner's first, then each owner's second, and so on."""
        counts = Counter(self._running.keys())
        rounds: dict[QueuedJob, int] = {}
        for job in self._waiting:
            if job.is_wanted:
                rounds[job] = counts[job.owner]
                counts[job.owner] += 1
        return sorted(rounds, key=rounds.__getitem__)

    def _make_way_for(self, waiting: list[QueuedJob]) -> None:
        """Cut short the searches that nobody wants, and then one for each job that waits."""
        overdue = [job for job in self._running.values() if job.may_be_cut_short]
        owners = {job.owner for job in waiting}
        for job in overdue:
            if not job.is_wanted or job.owner in owners:
                self._stop(job)
        for job in overdue:
            if len(self._stopping) < len(owners - self._running.keys()):
                self._stop(job)

    def _stop(self, job: QueuedJob) -> None:
        if job not in self._stopping:
            self._stopping.add(job)
            job.stop()
