"""The thread on which a server uses noughts.db, and runs its sessions' controllers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from noughts.app.internal_errors import log_failure
from noughts.i18n import NoughtsError
from noughts.lan.asyncio_thread import AsyncioThread
from noughts.store import Database
from noughts.store.quota import Quota

T = TypeVar("T")


class ControllerThread:
    """Work is done in the order in which it was handed over."""

    def __init__(self, quota: Quota) -> None:
        self._thread = AsyncioThread(name="controllers")
        self.loop = self._thread.loop
        self.database = Database(quota=quota)
        """Only for work on this thread."""

    def post(self, work: Callable[[], object]) -> None:
        self.loop.call_soon_threadsafe(self._run, work, Future())

    def call(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """The work is done even if nobody waits for it. Any error comes as a NoughtsError."""
        outcome = Future[T]()
        outcome.set_running_or_notify_cancel()
        self.loop.call_soon_threadsafe(self._run, work, outcome)
        return asyncio.wrap_future(outcome)

    async def catch_up(self) -> None:
        """Wait for the work that has been handed over."""
        await self.call(lambda: None)

    async def close(self) -> None:
        """Finishes the work that has been handed over."""
        await self.call(self.database.close)
        self._thread.close()

    def _run(self, work: Callable[[], T], outcome: Future[T]) -> None:
        try:
            outcome.set_result(work())
        except NoughtsError as error:
            outcome.set_exception(error)
        except Exception as error:
            outcome.set_exception(log_failure(error))
