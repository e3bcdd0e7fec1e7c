"""The commands and view by which the window serves the page to phones, with no game of its own."""

from noughts.protocol.base import Command, View
from noughts.protocol.lan import InvitationView


class ServingCommand(Command, frozen=True):
    """Any command of this activity. Each is answered by a `ServingView`."""


class ServePhones(ServingCommand, frozen=True):
    on: bool


class OfferNextServingAddress(ServingCommand, frozen=True):
    """Show another of this machine's addresses, for the front page and for a link code."""


class ServingView(View, frozen=True):
    front_page: InvitationView | None
    """None while serving is off. It has no code."""
