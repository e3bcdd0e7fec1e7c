"""Who plays at this computer, and who is logged in."""

import math
import time
from dataclasses import dataclass
from typing import Any

from noughts.i18n import Message, NoughtsError, PluralMessage
from noughts.match import check_name, name_key
from noughts.store import password_hashing
from noughts.store.database import Database
from noughts.store.games import Games

_FREE_TRIES = 3
_LONGEST_WAIT = 900


class AccountError(NoughtsError):
    pass


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    name: str
    has_password: bool = False


GUEST = Account(0, "")


def _account(row: Any) -> Account:
    return Account(row["id"], row["name"], row["password"] is not None)


class Accounts:
    """An empty password stands for none."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def logged_in(self) -> Account:
        row = self._db.query_one("SELECT * FROM accounts WHERE logged_in")
        return _account(row) if row else GUEST

    def all(self) -> list[Account]:
        return [_account(row) for row in self._db.query("SELECT * FROM accounts ORDER BY key")]

    def named(self, name: str) -> Account:
        name = check_name(name)
        if row := self._db.query_one("SELECT * FROM accounts WHERE key = ?", [name_key(name)]):
            return _account(row)
        raise AccountError(
            Message(
                "no-such-account",
                "there is no account called {name}: check the name, or sign up",
                name=name,
            )
        )

    def check_free(self, name: str) -> str:
        name = check_name(name)
        if row := self._db.query_one("SELECT name FROM accounts WHERE key = ?", [name_key(name)]):
            raise AccountError(
                Message(
                    "name-taken",
                    "the name {name} is taken: log in, or choose another",
                    name=row["name"],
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
        self._check_secret(account, "recovery", password_hashing.normalised_recovery_code(code))
        with self._db.transaction():
            self._switch_to(account)
            return self._set_password(account, new)

    def delete(self, account: Account, password: str) -> None:
        self._check_secret(account, "password", password)
        with self._db.transaction():
            Games(self._db, account.id).delete_all()
            self._db.execute("DELETE FROM notes WHERE account = ?", [account.id])
            self._db.execute("DELETE FROM accounts WHERE id = ?", [account.id])

    def _switch_to(self, account: Account) -> None:
        self._db.execute("UPDATE accounts SET logged_in = (id = ?)", [account.id])

    def _set_password(self, account: Account, password: str) -> str:
        password_hashing.check_password(password)
        code = password_hashing.new_recovery_code() if password else ""
        hashes = [
            password_hashing.hash_secret(s) if s else None
            for s in (password, password_hashing.normalised_recovery_code(code))
        ]
        sql = "UPDATE accounts SET password = ?, recovery = ? WHERE id = ?"
        self._db.execute(sql, [*hashes, account.id])
        return code

    def _check_secret(self, account: Account, column: str, secret: str) -> None:
        """A try counts as wrong until shown right, so that killing the program saves no wait."""
        password_hashing.check_password(secret)
        with self._db.transaction():
            row = self._db.query_one("SELECT * FROM accounts WHERE id = ?", [account.id])
            if row is None:
                raise AccountError(Message("nobody-logged-in", "nobody is logged in: log in first"))
            if row[column] is None:
                return
            now, extra = time.time(), row["failures"] - _FREE_TRIES
            delay = min(_LONGEST_WAIT, 2 ** min(extra + 1, 10)) if extra >= 0 else 0
            if 0 < (wait := row["failed_at"] + delay - now) <= delay:
                raise AccountError(
                    PluralMessage(
                        "wait-after-wrong-tries",
                        "too many wrong tries: wait {count} second",
                        "too many wrong tries: wait {count} seconds",
                        math.ceil(wait),
                    )
                )
            sql = "UPDATE accounts SET failures = failures + 1, failed_at = ? WHERE id = ?"
            self._db.execute(sql, [now, account.id])
        if not password_hashing.secret_matches(row[column], secret):
            if column == "password":
                raise AccountError(
                    Message(
                        "wrong-password", "that is the wrong password for {name}", name=account.name
                    )
                )
            raise AccountError(
                Message(
                    "wrong-recovery-code",
                    "that is the wrong recovery code for {name}",
                    name=account.name,
                )
            )
        self._db.execute("UPDATE accounts SET failures = 0 WHERE id = ?", [account.id])
