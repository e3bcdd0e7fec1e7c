"""Play over the local network: the server, its browser page, the client, and discovery."""

from noughts.net.client import RemoteTable
from noughts.net.hosting import HostedTable
from noughts.net.links import Invitation, Link
from noughts.net.service import Listening, Service

__all__ = ["HostedTable", "Invitation", "Link", "Listening", "RemoteTable", "Service"]
