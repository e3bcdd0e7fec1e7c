"""Exchanges a link code for a token, and holds back guessing, on the controllers' thread."""

from collections import defaultdict

from noughts.i18n import Message, NoughtsError
from noughts.server.limits import MANY_WRONG_CODES, Limits, TokenBucket, forget_full
from noughts.store import Account, Database
from noughts.store.devices import Devices
from noughts.store.link_codes import LINK_CODE_MINUTES, LinkCodes


class DeviceLinking:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._codes = database, LinkCodes(database)
        self._wrong_from_all = TokenBucket(*limits.wrong_link_codes_in_all)
        self._wrong_by_address = defaultdict[str, TokenBucket](
            lambda: TokenBucket(*limits.wrong_link_codes)
        )

    def link(self, code: str, device_name: str, address: str) -> tuple[Account, str]:
        """The account and a new token. While guesses are held back, so is a right code."""
        buckets = self._wrong_by_address[address], self._wrong_from_all
        if any(bucket.level < 1 for bucket in buckets):
            raise NoughtsError(MANY_WRONG_CODES)
        if self._codes.account_of(code):  # so that a wrong code never takes the write lock
            with self._database.transaction():
                if account := self._codes.redeem(code):
                    return account, Devices(self._database).issue(account, device_name)
        for bucket in buckets:
            bucket.take()
        raise NoughtsError(
            Message(
                "wrong-link-code",
                "that code is wrong, used, or over {minutes} minutes old: "
                "check it, or make a new one on the computer",
                minutes=LINK_CODE_MINUTES,
            )
        )

    def expire(self) -> None:
        forget_full(self._wrong_by_address)
