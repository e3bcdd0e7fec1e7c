"""Play over the local network: the server, its browser page, the client, and discovery."""

from noughts.net.client import RemoteGame
from noughts.net.hosting import HostedGame
from noughts.net.links import Invitation, Link
from noughts.net.service import Listening, Service

__all__ = ["HostedGame", "Invitation", "Link", "Listening", "RemoteGame", "Service"]
