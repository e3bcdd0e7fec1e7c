"""Whose a session is. It makes a newcomer's profile, and notices when a token stops working."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from secrets import compare_digest

from noughts.i18n import Message, NoughtsError
from noughts.protocol.base import Notice, Publish
from noughts.protocol.device_profiles import (
    AddDeviceProfile,
    DescribeDeviceProfiles,
    DeviceProfileCommand,
    ShowOwnProfile,
    TokenIssued,
)
from noughts.server.sessions.services import Services
from noughts.server.sessions.visitors import device_profile, own_profile_view, unstored_visitor
from noughts.store import Account, StoreError


class TabProfile:
    """It runs on the network's event loop, and asks the controllers' thread for what is stored."""

    def __init__(
        self,
        services: Services,
        user: Account | None,
        token: str,
        publish: Publish,
        on_change: Callable[[Account], None],
    ) -> None:
        self._thread, self._visitors = services.thread, services.visitors
        self.user, self._token = user, token
        self._publish, self._on_change = publish, on_change
        self._token_was_shown = bool(token)
        self.address = ""
        """That of the tab's latest socket."""

    @property
    def is_stored(self) -> bool:
        return bool(self._token)

    def accepts(self, token: str) -> bool:
        """A tab whose socket dropped just as its profile was made has no token to show yet."""
        if not token:
            return not self._token_was_shown
        return compare_digest(token.encode(), self._token.encode())

    def note_greeting(self, token: str, address: str) -> None:
        self.address = address
        if self.user and token:
            self._token_was_shown = True
            self._thread.post(partial(self._visitors.devices.note_use, self.user, token))

    def show(self) -> None:
        self._publish(own_profile_view(self.user))

    async def require(self) -> Account:
        """The profile, which is made now if there is none. Raises NoughtsError at a limit.

        If the store has failed, the tab can still play, with a profile that lasts for the session.
        """
        if self.user:
            return self.user
        try:
            user, self._token = await self._thread.call(partial(self._visitors.add, self.address))
        except StoreError as error:
            user = unstored_visitor()
            warning = Message(
                "profile-not-kept",
                "your profile cannot be kept, because {cause}",
                cause=error.message,
            )
            self._publish(Notice(warning, lasting=True))
        else:
            self._publish(TokenIssued(self._token, device_profile(user), own=True))
        self._change_to(user)
        return user

    async def is_still_valid(self) -> bool:
        """It also takes up a change that another tab or process has made to the profile."""
        if not self.is_stored:
            return True
        with suppress(NoughtsError):  # a store that cannot be read says nothing against the token
            user = await self._thread.call(partial(self._visitors.devices.account_of, self._token))
            if user is None:
                return False
            self._change_to(user)
        return True

    async def handle(self, command: DeviceProfileCommand) -> None:
        call, visitors = self._thread.call, self._visitors
        match command:
            case ShowOwnProfile():
                self.show()
            case AddDeviceProfile(name, picture):
                added, token = await call(partial(visitors.add, self.address, name, picture))
                self._publish(TokenIssued(token, device_profile(added), own=False))
            case DescribeDeviceProfiles(tokens):
                self._publish(await call(partial(visitors.describe, tokens)))

    def _change_to(self, user: Account) -> None:
        if user != self.user:
            self.user = user
            self.show()
            self._on_change(user)
