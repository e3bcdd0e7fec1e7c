"""The one-time codes that link another device to an account. Only a code's hash is stored."""

import secrets
import time
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from noughts.rules import normalise
from noughts.store.account_rows import Account
from noughts.store.accounts import Accounts
from noughts.store.database import Database
from noughts.store.devices import token_hash
from noughts.store.key_value_store import KeyValueStore
from noughts.store.note_kinds import LINK_CODE_KIND
from noughts.store.rows import Time

LINK_CODE_MINUTES = 5
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words
_GROUP_LENGTH = 4


class _LinkCodeNote(Struct, frozen=True):
    """Its key is the code's hash. Stored data depends on every field here."""

    version: Literal[1]
    created: Time


def new_link_code() -> str:
    """Such as BCDF-GHJK: one of 25,600 million."""
    groups = ("".join(secrets.choice(_LETTERS) for _ in range(_GROUP_LENGTH)) for _ in range(2))
    return "-".join(groups)


class LinkCodes:
    """An account has one code at most. Case, spaces and hyphens in a code do not matter."""

    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self._db, self._now = database, now

    def offer(self, account: Account, code: str) -> None:
        """Any earlier code of the account's stops working."""
        with self._db.transaction():
            self._notes(account.id).clear()
            self._notes(account.id).put(_key(code), _LinkCodeNote(1, self._now()))

    def withdraw(self, account: Account, code: str) -> None:
        self._notes(account.id).delete(_key(code))

    def account_of(self, code: str) -> Account | None:
        """None unless the code works now."""
        sql = (
            "SELECT account FROM notes"
            " WHERE account IN (SELECT id FROM accounts) AND kind = ? AND key = ?"
        )
        for (account_id,) in list(self._db.query(sql, [LINK_CODE_KIND, _key(code)])):
            note = self._notes(account_id).get(_key(code))
            if note and abs(self._now() - note.created) < 60 * LINK_CODE_MINUTES:
                return Accounts(self._db).by_id(account_id)
        return None

    def redeem(self, code: str) -> Account | None:
        """Use the code up. Of two processes that try at once, only one gets the account."""
        with self._db.transaction():
            if account := self.account_of(code):
                self.withdraw(account, code)
        return account

    def _notes(self, account_id: int) -> KeyValueStore[_LinkCodeNote]:
        return KeyValueStore(self._db, account_id, LINK_CODE_KIND, _LinkCodeNote)


def _key(code: str) -> str:
    return token_hash("".join(filter(str.isalnum, normalise(code))).upper())
