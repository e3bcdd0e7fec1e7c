"""Erases deleted profiles once their week is over, without keeping a player waiting."""

import threading
from contextlib import suppress
from functools import partial

from noughts.app.event_loop import EventLoop
from noughts.store import Accounts, Database, StoreError

_SECONDS_BETWEEN_CHECKS = 60 * 60


def erase_expired_profiles(database: Database) -> None:
    """If the store cannot be written now, a later program does it."""
    with suppress(StoreError):
        if database.path.exists():
            Accounts(database).erase_expired()


def keep_erasing_expired_profiles(loop: EventLoop) -> None:
    """For a program that stays open: now and every hour, on another thread."""

    def erase(database: Database) -> None:
        with database:
            erase_expired_profiles(database)

    # It is no daemon, so the program does not exit in the middle of an erasure.
    threading.Thread(target=erase, args=[Database()], name="erasure", daemon=False).start()
    loop.call_later(_SECONDS_BETWEEN_CHECKS, partial(keep_erasing_expired_profiles, loop))
