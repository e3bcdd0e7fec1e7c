"""One thread's connection to an SQLite file: queries, transactions and their errors."""

import sqlite3
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from noughts.store import connections
from noughts.store.damage_log import DamageLog
from noughts.store.errors import SQLITE_FAILURES, DamageError, StoreError, primary_code, store_error
from noughts.store.folder import MAIN_DATABASE, data_folder

if TYPE_CHECKING:
    from noughts.store.quota import Quota

Parameters = Sequence[object]
_CANNOT_WRITE = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
)


class Database:
    """Opens at first use. For one thread; any number of them, or processes, may each have one.

    A value in a row may be of any type, since the file may be damaged: `rows.py` checks them.
    """

    def __init__(
        self,
        name: str = MAIN_DATABASE,
        damage: DamageLog | None = None,
        quota: "Quota | None" = None,
    ) -> None:
        self.path, self.quota = data_folder() / name, quota
        self.damage = damage or DamageLog(self.path)
        self._connection: sqlite3.Connection | None = None
        self._read_only = False
        self._file_damage: DamageError | None = None
        """Once SQLite has found the file damaged, nothing more is written to it."""

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def for_another_thread(self) -> "Database":
        """A connection of its own to the same file, with this one's damage log and quota."""
        return Database(str(self.path.absolute()), self.damage, self.quota)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._read_only = None, False

    def check(self) -> None:
        """Raises StoreError if the file cannot be opened for writing."""
        with self._as_store_errors():
            self._for_writing().execute("SELECT 1 FROM accounts").close()

    def is_sound(self) -> bool:
        """Whether SQLite finds every page and index in order. This reads the whole file."""
        try:
            return self.value("PRAGMA integrity_check(1)") == "ok"
        except DamageError:
            return False

    def query(self, sql: str, parameters: Parameters = ()) -> Generator[sqlite3.Row]:
        """The rows, read as they are asked for."""
        with self._as_store_errors():
            # `yield from` a cursor would call its `close`, which fails after the connection's.
            yield from iter(self._for_reading().execute(sql, parameters).fetchone, None)

    def query_one(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        """The first row, if there is any."""
        return next(self.query(sql, parameters), None)

    def value(self, sql: str, parameters: Parameters = ()) -> object:
        """The first column of the first row, or None."""
        row = self.query_one(sql, parameters)
        return row[0] if row else None

    def execute(self, sql: str, parameters: Parameters = ()) -> sqlite3.Cursor:
        """Run a statement that writes."""
        try:  # a server runs this for every move, and a context manager costs more
            return self._for_writing().execute(sql, parameters)
        except SQLITE_FAILURES as failure:
            raise self._store_error(failure) from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. It takes the write lock at once, so what it reads stays true."""
        with self._as_store_errors():
            connection = self._for_writing()
            if connection.in_transaction:
                yield
                return
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield

    def erase_deleted_data(self) -> bool:
        """Rewrite the file and empty its log, both of which can hold old copies of rows.

        Returns False if the log is still needed, because another connection is in mid-read.
        """
        with suppress(StoreError):  # it needs room for a copy, and deleted rows are zeroed anyway
            self.execute("VACUUM")
        # SQLite waits for readers and writers, but not for another connection's checkpoint.
        deadline = time.monotonic() + connections.LOCK_TIMEOUT_SECONDS
        while True:
            was_blocked, _, _ = self.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not was_blocked or time.monotonic() > deadline:
                return not was_blocked
            time.sleep(connections.LOCK_RETRY_SECONDS)

    @contextmanager
    def _as_store_errors(self) -> Iterator[None]:
        try:
            yield
        except SQLITE_FAILURES as failure:
            raise self._store_error(failure) from None

    def _store_error(self, failure: Exception) -> StoreError:
        error = store_error(self.path, failure)
        if isinstance(error, DamageError):
            self._file_damage = error
        return error

    def _for_reading(self) -> sqlite3.Connection:
        if self._connection is None:
            try:
                self._connection = connections.connect(self.path)
            except sqlite3.Error as error:
                if primary_code(error) not in _CANNOT_WRITE:
                    raise
                self._connection, self._read_only = connections.connect_read_only(self.path), True
        return self._connection

    def _for_writing(self) -> sqlite3.Connection:
        if self._file_damage:
            raise DamageError(self._file_damage.message)
        if self._read_only:  # the folder may have become writable, or the disk may have room again
            self.close()
        if self._connection is None:
            self._connection = connections.connect(self.path)
        return self._connection
