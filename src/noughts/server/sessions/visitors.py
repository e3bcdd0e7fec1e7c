"""Makes and changes the profiles of browsers. All of it runs on the controllers' thread."""

import secrets
from collections import Counter, defaultdict

from noughts.i18n import Message, NoughtsError
from noughts.protocol.device_profiles import (
    DeviceProfile,
    DeviceProfilesView,
    OwnProfileView,
)
from noughts.server.limits import LOOPBACK, Limits, TokenBucket
from noughts.store import Account, Accounts, Database
from noughts.store.devices import Devices
from noughts.theme import MARK_PALETTE, PROFILE_PICTURES


def device_profile(account: Account) -> DeviceProfile:
    return DeviceProfile(account.name, account.picture, account.mark, linked=not account.visitor)


def own_profile_view(account: Account | None) -> OwnProfileView:
    profile = device_profile(account) if account else None
    return OwnProfileView(profile, list(PROFILE_PICTURES), list(MARK_PALETTE))


def unstored_visitor() -> Account:
    """One with a negative id, under which nothing is stored, not even the guest's games."""
    picture = secrets.choice(PROFILE_PICTURES)
    return Account(-1 - secrets.randbits(48), picture.title(), picture=picture, visitor=True)


class Visitors:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self._accounts = Accounts(database)
        self.devices = Devices(database)
        self._new_profiles = defaultdict[str, TokenBucket](
            lambda: TokenBucket(*limits.new_profiles)
        )

    def add(self, address: str, name: str = "", picture: str = "") -> tuple[Account, str]:
        """A new profile and its token. By default it has the rarest picture, and its name."""
        if address not in LOOPBACK and self._new_profiles[address].level < 1:
            raise NoughtsError(
                Message("many-profiles", "many profiles have been made from here: wait a minute")
            )
        with self._database.transaction():
            visitors = self._accounts.visitors()
            if len(visitors) >= self._limits.visitors:
                raise NoughtsError(
                    Message(
                        "profile-limit",
                        "this server has its limit of {most:,} profiles: "
                        "ask whoever runs it to remove some",
                        most=self._limits.visitors,
                    )
                )
            uses = Counter(visitor.picture for visitor in visitors)
            picture = picture or min(PROFILE_PICTURES, key=uses.__getitem__)
            account = self._accounts.add_visitor(name or picture.title(), picture)
            token = self.devices.issue(account)
        self._new_profiles[address].take()
        return account, token

    def describe(self, tokens: list[str]) -> DeviceProfilesView:
        accounts = {token: self.devices.account_of(token) for token in tokens}
        return DeviceProfilesView(
            {token: device_profile(each) if each else None for token, each in accounts.items()},
            deleted={},
        )

    def expire(self) -> None:
        """Forget the addresses that have nothing held against them."""
        for address in [address for address, bucket in self._new_profiles.items() if bucket.full]:
            del self._new_profiles[address]
