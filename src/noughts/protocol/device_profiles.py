"""The commands and views of the profiles that a browser holds, each by a secret token.

Only a session on a server takes these commands. A tab changes profile by connecting again, with
the other profile's token and a new id for the tab.
"""

from typing import Annotated

from msgspec import Meta, Struct

from noughts.protocol.base import Command, View

MOST_TOKENS_DESCRIBED = 64


class DeviceProfileCommand(Command, frozen=True):
    """Any command of this activity."""


class ShowOwnProfile(DeviceProfileCommand, frozen=True):
    """Publish an `OwnProfileView`. A session also does so when it starts, and after a change."""


class EditOwnProfile(DeviceProfileCommand, frozen=True):
    """None leaves a part as it is. If one part is refused, none changes."""

    name: str | None = None
    picture: str | None = None
    mark: str | None = None
    """Empty for the usual X or O."""


class AddDeviceProfile(DeviceProfileCommand, frozen=True):
    """Make another profile, and publish its `TokenIssued`. The session stays with its own."""

    name: str = ""
    """If it is empty, the profile is named after its picture."""
    picture: str = ""
    """If it is empty, one is chosen."""


class DescribeDeviceProfiles(DeviceProfileCommand, frozen=True):
    """Publish a `DeviceProfilesView`."""

    tokens: Annotated[list[str], Meta(max_length=MOST_TOKENS_DESCRIBED)]


class DeviceProfile(Struct, frozen=True):
    name: str
    picture: str
    mark: str


class OwnProfileView(View, frozen=True):
    profile: DeviceProfile | None
    """None until a command has needed one."""
    pictures: list[str]
    """Those that a profile may have."""
    marks: list[str]
    """The palette to choose a mark from."""


class TokenIssued(View, frozen=True):
    """The device keeps the token, since nothing else leads back to the profile. Like any view, this
    one may come more than once."""

    token: str
    profile: DeviceProfile
    own: bool
    """Whether it is this session's profile, so that the tab's next `Hello` must have the token."""


class DeviceProfilesView(View, frozen=True):
    profiles: dict[str, DeviceProfile | None]
    """By token. None for one that leads to no profile, which the device should forget."""
