"""The thread for work on a whole profile, which may take seconds: downloads and erasures."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from noughts.store import Database

T = TypeVar("T")


class BulkThread:
    """There is one, so that such work takes no more of the processor however many ask for it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._executor = ThreadPoolExecutor(1, "bulk")

    def call(self, work: Callable[[Database], T]) -> asyncio.Future[T]:
        """The work is given a connection of its own."""

        def run() -> T:
            with self._database.for_another_thread() as database:
                return work(database)

        return asyncio.wrap_future(self._executor.submit(run))

    def close(self) -> None:
        """Work that has not begun is dropped. The program waits for any other before it exits."""
        self._executor.shutdown(wait=False, cancel_futures=True)
