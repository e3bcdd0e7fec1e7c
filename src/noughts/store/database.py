"""The connection to SQLite: opening with care, migrating, and errors that a player can act on."""

import os
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from noughts.i18n import Message, NoughtsError
from noughts.store import schema
from noughts.store.folder import create_private_folder, data_folder

_LOCK_TIMEOUT_SECONDS = 10
_FLUSHED = ("synchronous = NORMAL",)
_UNFLUSHED = "synchronous = OFF", "wal_autocheckpoint = 32"  # many short pauses, and no long one
Parameters = Sequence[object] | Mapping[str, object]


class StoreError(NoughtsError):
    """The database cannot be read or written. Nothing in it has changed."""


class Database:
    """Opens at first use. For one thread; any number of them, or processes, may each have one."""

    def __init__(self, name: str = "noughts.db", *, flushed: bool = True) -> None:
        """One that is not `flushed` never waits for the disk. It outlives a crash of the program,
        but a power cut may damage it."""
        self.path = data_folder() / name
        self._settings = _FLUSHED if flushed else _UNFLUSHED
        self._connection: sqlite3.Connection | None = None
        self._damage: StoreError | None = None

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def for_another_thread(self) -> "Database":
        """A connection of its own to the same file."""
        return Database(str(self.path), flushed=self._settings == _FLUSHED)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def check(self) -> None:
        """Raises StoreError if the file cannot be used."""
        self.query_one("SELECT 1 FROM accounts")

    def query(self, sql: str, parameters: Parameters = ()) -> Iterator[Any]:
        with self._as_store_errors():
            # Not from the cursor itself, whose `close` fails once the connection has gone.
            yield from iter(self._open().execute(sql, parameters).fetchone, None)

    def query_one(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first row, or None."""
        with self._as_store_errors():
            return self._open().execute(sql, parameters).fetchone()

    def execute(self, sql: str, parameters: Parameters = ()) -> sqlite3.Cursor:
        with self._as_store_errors():
            return self._open().execute(sql, parameters)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. It takes the write lock at once, so what it reads stays true."""
        with self._as_store_errors():
            connection = self._open()
            if connection.in_transaction:
                yield
                return
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield

    def damaged(self, cause: str | Message) -> StoreError:
        return StoreError(
            Message(
                "database-damaged",
                "{path} is damaged ({cause}): move it away to start afresh",
                path=self.path,
                cause=cause,
            )
        )

    @contextmanager
    def _as_store_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._damage = self.damaged(str(error))  # writing more could only do harm
                raise self._damage from None
            raise StoreError(
                Message(
                    "database-unusable",
                    "cannot use {path}: {cause}",
                    path=self.path,
                    cause=str(error),
                )
            ) from None

    def _open(self) -> sqlite3.Connection:
        if self._damage:
            raise self._damage
        if self._connection is None:
            self._create_file()
            connection = sqlite3.connect(
                self.path, timeout=_LOCK_TIMEOUT_SECONDS, isolation_level=None
            )
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _create_file(self) -> None:
        """SQLite gives its other files the permissions of this one."""
        try:
            # Closing any descriptor of a file drops this process's locks on it, so look first.
            if not self.path.exists():
                create_private_folder(self.path.parent)
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
        except OSError as error:
            raise StoreError(
                Message(
                    "database-not-created",
                    "cannot create {path}: {cause}",
                    path=self.path,
                    cause=error.strerror,
                )
            ) from None

    def _prepare(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) < len(schema.STEPS):
            _use_write_ahead_log(connection)
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                for step in schema.STEPS[self._version(connection) :]:
                    for statement in step.split(";\n"):
                        connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {len(schema.STEPS)}")
        for setting in (*self._settings, "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")
        connection.row_factory = sqlite3.Row

    def _version(self, connection: sqlite3.Connection) -> int:
        version, application, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if tables and application != schema.APPLICATION_ID:
            raise StoreError(
                Message(
                    "database-of-other-program",
                    "{path} is another program's database: move it away",
                    path=self.path,
                )
            )
        if version > len(schema.STEPS):
            raise StoreError(
                Message(
                    "database-too-new",
                    "{path} is from a newer Noughts: upgrade to use it",
                    path=self.path,
                )
            )
        return int(version)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this one lock by itself."""
    deadline = time.monotonic() + _LOCK_TIMEOUT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
