"""Who plays at this computer, and who is logged in."""

import math
import time
from pathlib import Path
from typing import Literal

from msgspec import Struct

from noughts.i18n import Message, NoughtsError, PluralMessage
from noughts.match import check_name, name_key
from noughts.store import name_erasure
from noughts.store.database import Database
from noughts.store.games import Games
from noughts.store.password_hashing import (
    check_password_length,
    hash_secret,
    new_recovery_code,
    normalised_recovery_code,
    secret_matches,
)
from noughts.store.rows import AccountRow, parse_account
from noughts.store.schema import GUEST_ID

_FREE_TRIES = 3
_FIRST_WAIT_SECONDS = 2
_LONGEST_WAIT_SECONDS = 15 * 60
_MOST_DOUBLINGS = 10  # enough to pass the longest wait


class AccountError(NoughtsError):
    """A name, password or recovery code is refused."""


class Account(Struct, frozen=True):
    id: int
    name: str
    has_password: bool = False


GUEST = Account(GUEST_ID, "")


def _account(row: AccountRow) -> Account:
    return Account(row.id, row.name, row.password is not None)


def _wait_seconds(failures: int) -> int:
    """How long after the latest of these wrong tries the next try may be made."""
    if failures < _FREE_TRIES:
        return 0
    doublings = min(failures - _FREE_TRIES, _MOST_DOUBLINGS)
    return min(_LONGEST_WAIT_SECONDS, _FIRST_WAIT_SECONDS << doublings)


class Accounts:
    """An empty password stands for none."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def logged_in(self) -> Account:
        return next((_account(row) for row in self._rows() if row.logged_in), GUEST)

    def all(self) -> list[Account]:
        return [_account(row) for row in sorted(self._rows(), key=lambda row: row.key)]

    def named(self, name: str) -> Account:
        name = check_name(name)
        if account := self._find(name):
            return account
        raise AccountError(
            Message(
                "no-such-account",
                "there is no account called {name}: check the name, or sign up",
                name=name,
            )
        )

    def check_free(self, name: str) -> str:
        name = check_name(name)
        if account := self._find(name):
            raise AccountError(
                Message(
                    "name-taken",
                    "the name {name} is taken: log in, or choose another",
                    name=account.name,
                )
            )
        return name

    def sign_up(self, name: str, password: str) -> str:
        """Make an account and log in to it. Returns its recovery code, if it has a password."""
        with self._db.transaction():
            name = self.check_free(name)
            self._db.execute(
                "INSERT INTO accounts (name, key) VALUES (?, ?)", [name, name_key(name)]
            )
            account = self.named(name)
            self._switch_to(account)
            return self._set_password(account, password)

    def verify(self, name: str, password: str) -> Account:
        """The account, if the password is right. Who is logged in does not change."""
        account = self.named(name)
        self._check_secret(account, "password", password)
        return account

    def log_in(self, name: str, password: str) -> Account:
        account = self.verify(name, password)
        self._switch_to(account)
        return account

    def log_out(self) -> None:
        self._switch_to(GUEST)

    def change_password(self, account: Account, old: str, new: str) -> str:
        """Returns a new recovery code; the old one stops working."""
        self._check_secret(account, "password", old)
        return self._set_password(account, new)

    def recover(self, name: str, code: str, new: str) -> str:
        """Set a new password and log in. The code is used up, and its successor returned."""
        account = self.named(name)
        if not account.has_password:
            raise AccountError(
                Message(
                    "no-password-to-recover",
                    "{name} has no password: just log in",
                    name=account.name,
                )
            )
        self._check_secret(account, "recovery", normalised_recovery_code(code))
        with self._db.transaction():
            self._switch_to(account)
            return self._set_password(account, new)

    def delete(self, account: Account, password: str) -> list[Path]:
        """Returns the files that may still hold the account's name. Normally there are none."""
        self._check_secret(account, "password", password)
        with self._db.transaction():
            Games(self._db, account.id).delete_all(account.name)
            self._db.execute("DELETE FROM notes WHERE account = ?", [account.id])
            self._db.execute("DELETE FROM accounts WHERE id = ?", [account.id])
        return name_erasure.erase_traces(self._db, account.id, account.name)

    def _rows(self) -> list[AccountRow]:
        accounts = []
        for row in self._db.query("SELECT * FROM accounts"):
            account = parse_account(row)
            if account is None or account != row[: len(account)]:
                self._db.damage.record_other()
            if account:
                accounts.append(account)
        return accounts

    def _find(self, name: str) -> Account | None:
        return next((_account(row) for row in self._rows() if row.key == name_key(name)), None)

    def _switch_to(self, account: Account) -> None:
        self._db.execute("UPDATE accounts SET logged_in = (id = ?)", [account.id])

    def _set_password(self, account: Account, password: str) -> str:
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

    def _check_secret(
        self, account: Account, kind: Literal["password", "recovery"], secret: str
    ) -> None:
        """Raises AccountError if it is wrong. An account with no password accepts anything."""
        check_password_length(secret)
        with self._db.transaction():
            row = next((row for row in self._rows() if row.id == account.id), None)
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
        now, wait = time.time(), _wait_seconds(row.failures)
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
