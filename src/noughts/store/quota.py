"""Bounds what a visitor's profile can store. This computer's own accounts have no bound.

Nothing that is stored is ever dropped to make room.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, NoReturn, cast

from noughts.i18n import Message
from noughts.store.errors import PROFILE_GONE, StoreError
from noughts.store.rows import VISITOR_KEY_PREFIX

if TYPE_CHECKING:
    from noughts.store.database import Database

_SMALL_NOTE_BYTES = 512


class QuotaError(StoreError):
    """The profile has stored all that it may."""


class Quota(NamedTuple):
    games: int
    note_bytes: int
    on_notes_full: Callable[[int, Message], object]
    """Is given the account and the cause, on the writer's thread. Most who write notes go on
    silently without them."""

    def check_new_game(self, db: "Database", account: int) -> None:
        sql = "SELECT count(*) >= ? FROM entries WHERE account = ?"
        if _is_visitor(db, account) and db.value(sql, [self.games, account]):
            raise QuotaError(
                Message(
                    "games-quota",
                    "this profile has its limit of {most:,} games: "
                    "delete some on the Profile screen",
                    most=self.games,
                )
            )

    def check_note(self, db: "Database", account: int, kind: str, key: str, size: int) -> None:
        """A small note that is there already can always be changed, as the profile's own is."""
        if account < 0:
            raise QuotaError(Message("no-stored-profile", "there is no profile to keep that in"))
        if not _is_visitor(db, account):
            return
        sql = "SELECT 1 FROM notes WHERE account = ? AND kind = ? AND key = ?"
        if size <= _SMALL_NOTE_BYTES and db.value(sql, [account, kind, key]):
            return
        sql = (
            "SELECT total(length(key) + length(value)) > ? FROM notes"
            " WHERE account = ? AND (kind, key) != (?, ?)"
        )
        if db.value(sql, [self.note_bytes - size, account, kind, key]):
            self._refuse_note(account)

    def _refuse_note(self, account: int) -> NoReturn:
        cause = Message(
            "notes-quota",
            "this profile has no room for more reviews and progress: "
            "delete its reviews on the Profile screen",
        )
        self.on_notes_full(account, cause)
        raise QuotaError(cause)


def note_bytes(db: "Database", account: int) -> float:
    """How much of its `Quota.note_bytes` an account has used."""
    sql = "SELECT total(length(key) + length(value)) FROM notes WHERE account = ?"
    return cast(float, db.value(sql, [account]))


def _is_visitor(db: "Database", account: int) -> bool:
    """Raises QuotaError for an erased account, whose sessions may last a few seconds more."""
    sql = "SELECT key GLOB ? FROM accounts WHERE id = ?"
    is_visitor = db.value(sql, [f"{VISITOR_KEY_PREFIX}*", account])
    if is_visitor is None and account > 0:
        raise QuotaError(PROFILE_GONE)
    return bool(is_visitor)
