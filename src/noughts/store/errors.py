"""Why a database cannot be used, in words that say what to do about it."""

import sqlite3
from pathlib import Path

from noughts.i18n import Message, NoughtsError, Sentences, printable

SALVAGE_ADVICE = Message(
    "salvage-advice", "To recover all that is readable, close Noughts and run noughts salvage"
)
PROFILE_GONE = Message("profile-gone", "that profile has been deleted")
SQLITE_FAILURES = sqlite3.Error, UnicodeDecodeError
"""Python raises the second when SQLite's own error quotes bytes that are not UTF-8."""

_DAMAGE_CODES = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG
_WRITE_FAILURES = sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE
_LONGEST_CAUSE = 100


class StoreError(NoughtsError):
    """The database cannot be read or written. The change that was under way has not been made."""


class DamageError(StoreError):
    """The file does not hold what was written to it."""


class UnknownFormatError(StoreError):
    """The file belongs to another program, or to a newer release."""


def damaged(path: Path, cause: str | Message) -> DamageError:
    fact = Message("database-damaged", "{path} is damaged ({cause})", path=path, cause=cause)
    return DamageError(Sentences(fact, SALVAGE_ADVICE))


def too_new(path: Path) -> UnknownFormatError:
    return UnknownFormatError(
        Message("database-too-new", "{path} is from a newer Noughts: upgrade to use it", path=path)
    )


def of_other_program(path: Path) -> UnknownFormatError:
    return UnknownFormatError(
        Message(
            "database-of-other-program",
            "{path} is another program's database: give it another name",
            path=path,
        )
    )


def primary_code(error: Exception) -> int:
    """SQLite's result code without its detail, or 0 for an error that SQLite did not raise."""
    return _extended_code(error) & 0xFF


def store_error(path: Path, error: Exception) -> StoreError:
    """What to tell a player about one of the `SQLITE_FAILURES`."""
    if isinstance(error, UnicodeDecodeError):
        return damaged(path, Message("not-utf8-in-database", "it has text that is not UTF-8"))
    cause: str | Message = printable(str(error)[:_LONGEST_CAUSE])
    # We never refer to a game that is not there, so a broken reference is damage too.
    is_broken_reference = _extended_code(error) == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
    if primary_code(error) in _DAMAGE_CODES or is_broken_reference:
        return damaged(path, cause)
    if primary_code(error) == sqlite3.SQLITE_FULL:
        cause = Message("disk-full", "the disk is full")
    elif _extended_code(error) in _WRITE_FAILURES:
        cause = Message("disk-write-failed", "the disk refused a write, and may be full")
    return StoreError(
        Message("database-unusable", "cannot use {path}: {cause}", path=path, cause=cause)
    )


def _extended_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0)
