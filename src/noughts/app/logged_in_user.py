"""Who a front end on this machine starts with."""

from contextlib import suppress

from noughts.store import GUEST, Account, Accounts, Database, StoreError


def logged_in_user(database: Database) -> Account:
    """If the store is unusable, it is the guest."""
    with suppress(StoreError):
        return Accounts(database).logged_in()
    return GUEST
