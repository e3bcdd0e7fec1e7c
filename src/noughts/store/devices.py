"""The secret tokens by which other devices reach accounts. Only a token's hash is stored."""

import hashlib
import re
import secrets
import time
from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from noughts.store.account_rows import Account
from noughts.store.accounts import Accounts
from noughts.store.database import Database
from noughts.store.key_value_store import KeyValueStore
from noughts.store.note_kinds import DEVICE_KIND
from noughts.store.rows import Time

_SECRET_BYTES = 24
_TOKEN = re.compile(r"([0-9]{1,15})\.[\w-]+", re.ASCII)
"""The account's id, which says where to look for the hash, and then the secret."""
_SECONDS_BETWEEN_NOTED_USES = 60


class Device(Struct, frozen=True):
    """What is kept about one token. Stored data depends on every field here."""

    version: Literal[1]
    created: Time
    last_used: Time
    name: str = ""
    """Such as "iPhone", for a device that is linked to an account of this computer."""


def token_hash(token: str) -> str:
    """A token is too long to guess, so a quick hash with no salt is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


class Devices:
    """An account may have any number of tokens. They are erased with it."""

    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self._db, self._now = database, now

    def issue(self, account: Account, device_name: str = "") -> str:
        """A new token, which cannot be looked up again."""
        token, now = f"{account.id}.{secrets.token_urlsafe(_SECRET_BYTES)}", self._now()
        self._notes(account).put(token_hash(token), Device(1, now, now, device_name))
        return token

    def account_of(self, token: str) -> Account | None:
        """None if the token was never issued or has been revoked, or its account is deleted."""
        account = self.stored_account_of(token)
        return account if account and account.deleted_at is None else None

    def stored_account_of(self, token: str) -> Account | None:
        """Whether it is deleted or not."""
        parts = _TOKEN.fullmatch(token)
        account = Accounts(self._db).stored(int(parts[1])) if parts else None
        return account if account and self._notes(account).get(token_hash(token)) else None

    def note_use(self, account: Account, token: str) -> None:
        notes, key, now = self._notes(account), token_hash(token), self._now()
        device = notes.get(key)
        if device and abs(now - device.last_used) >= _SECONDS_BETWEEN_NOTED_USES:
            with self._db.transaction():
                if notes.get(key):  # another process may just have revoked it
                    notes.put(key, replace(device, last_used=now))

    def of(self, account: Account) -> dict[str, Device]:
        """By the token's hash."""
        return self._notes(account).all()

    def revoke(self, account: Account, hashed_token: str) -> None:
        self._notes(account).delete(hashed_token)

    def _notes(self, account: Account) -> KeyValueStore[Device]:
        return KeyValueStore(self._db, account.id, DEVICE_KIND, Device)
