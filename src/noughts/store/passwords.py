"""Sets and checks passwords and recovery codes, and slows down wrong tries."""

import math
from collections.abc import Callable
from typing import Literal

from noughts.i18n import Message, PluralMessage
from noughts.store.account_rows import Account, AccountError, account_rows
from noughts.store.database import Database
from noughts.store.password_hashing import (
    check_password_length,
    hash_secret,
    new_recovery_code,
    normalised_recovery_code,
    secret_matches,
)
from noughts.store.rows import AccountRow

_FREE_TRIES = 3
_FIRST_WAIT_SECONDS = 2
_LONGEST_WAIT_SECONDS = 15 * 60
_MOST_DOUBLINGS = 10  # enough to pass the longest wait


def _wait_seconds(failures: int) -> int:
    """How long after the latest of these wrong tries the next try may be made."""
    if failures < _FREE_TRIES:
        return 0
    doublings = min(failures - _FREE_TRIES, _MOST_DOUBLINGS)
    return min(_LONGEST_WAIT_SECONDS, _FIRST_WAIT_SECONDS << doublings)


class Passwords:
    """An empty password stands for none."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._db, self._now = database, now

    def set(self, account: Account, password: str) -> str:
        """Returns the new recovery code, which is empty if the password is."""
        check_password_length(password)
        sql = "UPDATE accounts SET password = ?, recovery = ? WHERE id = ?"
        if not password:
            self._db.execute(sql, [None, None, account.id])
            return ""
        code = new_recovery_code()
        hashes = hash_secret(password), hash_secret(normalised_recovery_code(code))
        self._db.execute(sql, [*hashes, account.id])
        return code

    def check(self, account: Account, kind: Literal["password", "recovery"], secret: str) -> None:
        """Raises AccountError if it is wrong. An account with no password accepts anything."""
        check_password_length(secret)
        with self._db.transaction():
            row = next(iter(account_rows(self._db, "id = ?", account.id)), None)
            if row is None:
                raise AccountError(Message("nobody-logged-in", "nobody is logged in: log in first"))
            if row.password is None:
                return
            self._count_try(row)
        if kind == "password" and not secret_matches(row.password, secret):
            raise AccountError(
                Message("wrong-password", "that is the wrong password for {name}", name=row.name)
            )
        if kind == "recovery" and not secret_matches(row.recovery, secret):
            raise AccountError(
                Message(
                    "wrong-recovery-code",
                    "that is the wrong recovery code for {name}",
                    name=row.name,
                )
            )
        self._db.execute("UPDATE accounts SET failures = 0 WHERE id = ?", [account.id])

    def _count_try(self, row: AccountRow) -> None:
        """A try is stored as wrong before it is checked, so killing the program saves no wait."""
        now, wait = self._now(), _wait_seconds(row.failures)
        seconds_left = row.failed_at + wait - now
        if 0 < seconds_left <= wait:  # more than the whole wait means that the clock was put back
            raise AccountError(
                PluralMessage(
                    "wait-after-wrong-tries",
                    "too many wrong tries: wait {count} second",
                    "too many wrong tries: wait {count} seconds",
                    math.ceil(seconds_left),
                )
            )
        sql = "UPDATE accounts SET failures = ?, failed_at = ? WHERE id = ?"
        self._db.execute(sql, [row.failures + 1, now, row.id])
