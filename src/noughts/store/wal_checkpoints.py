"""Runs SQLite's write-ahead log checkpoints on a background thread.

A commit only appends to the log, which is quick. A checkpoint copies the log into the database and
waits for the disk, so it would hold up the server's event loop.
"""

import threading
from contextlib import suppress

from noughts.store import schema
from noughts.store.database import Database
from noughts.store.errors import StoreError

_WRITES_PER_CHECKPOINT = 5000  # a write adds one or two pages of 4 kB to the log
_PASSIVE_ROUNDS = 3
_LOCK_TIMEOUT_MS = 50


class BackgroundCheckpoints:
    """The writer is held up only while the log's last few pages are copied and it starts afresh."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._writes = 0
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Stop the writer's connection from making checkpoints, and make a first one."""
        self._database.execute("PRAGMA wal_autocheckpoint = 0")
        self.wait()
        self._begin_checkpoint()

    def count_writes(self, count: int) -> None:
        self._writes += count
        if self._thread is None:  # `start` has not been called, or has failed
            self.start()
        elif self._writes >= _WRITES_PER_CHECKPOINT and not self._thread.is_alive():
            self._begin_checkpoint()

    def wait(self) -> None:
        """Returns once no checkpoint is under way."""
        if self._thread:
            self._thread.join()

    def _begin_checkpoint(self) -> None:
        self._writes = 0
        self._thread = threading.Thread(target=self._checkpoint, name="checkpoint")
        self._thread.start()

    def _checkpoint(self) -> None:
        # If the file cannot be written, the writer's next commit fails too, and reports it.
        with suppress(StoreError), self._database.for_another_thread() as database:
            database.execute(f"PRAGMA busy_timeout = {_LOCK_TIMEOUT_MS}")
            # A passive checkpoint blocks nobody. Each copies what was written during the last.
            for _ in range(_PASSIVE_ROUNDS):
                database.execute("PRAGMA wal_checkpoint(PASSIVE)")
            database.execute("PRAGMA wal_checkpoint(RESTART)")
            # The first write to a fresh log waits for the disk too, so make it here.
            database.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
