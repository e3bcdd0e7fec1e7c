"""The commands and views for hosting and joining a game on the local network."""

from msgspec import Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.new_game import GameForm


class LanCommand(Command, frozen=True):
    """Any command of this activity."""


class HostGame(LanCommand, frozen=True):
    form: GameForm | None = None
    """None resumes the last hosted game."""


class OfferNextAddress(LanCommand, frozen=True):
    """Show the invitation with another of this machine's addresses."""


class FindNearbyGames(LanCommand, frozen=True):
    """Publish a `NearbyView` now, and another when the search has ended."""


class JoinGame(LanCommand, frozen=True):
    link: str
    code: str = ""
    """The room's code, if the link does not hold it."""


class LeaveNetworkGame(LanCommand, frozen=True):
    """Go back to a fresh board on this machine."""


class InvitationView(View, frozen=True):
    link: str
    code: str
    warning: Message
    has_other_addresses: bool
    qr: list[list[bool]]
    """True for a dark square."""


class NearbyGameView(Struct, frozen=True):
    title: Message
    place: str


class NearbyView(View, frozen=True):
    games: list[NearbyGameView] | None
    """None while the search goes on."""


class Joining(View, frozen=True):
    """A connection is being made. A `PlayView` or a `ConnectionEnded` follows."""
