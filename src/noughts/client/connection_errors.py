"""Says why a server cannot be reached, and what the player can do about it."""

import socket

import aiohttp

from noughts.i18n import Message, NoughtsError
from noughts.lan.links import Link


def likely_cause(error: Exception, link: Link) -> Message:
    place = link.host_and_port
    status = error.status if isinstance(error, aiohttp.WSServerHandshakeError) else None
    cause = getattr(error, "os_error", error)
    if status == 403:
        return Message(
            "wrong-host-name",
            "{place} does not go by that name: use the link that the host shows",
            place=place,
        )
    if status == 429:
        return Message(
            "many-connections", "{place} has too many connections from this computer", place=place
        )
    if status == 503:
        return Message("server-full", "{place} is full: try later", place=place)
    if isinstance(cause, socket.gaierror):
        return Message(
            "no-such-host", "there is no computer called {host}: check the link", host=link.host
        )
    if isinstance(cause, ConnectionRefusedError):
        return Message(
            "nobody-hosting",
            "nobody is hosting at {place}: check the link, and that the host is running",
            place=place,
        )
    if isinstance(cause, OSError):
        return Message(
            "no-answer",
            "{place} does not answer: check that you are on the same network as the host,"
            " that it is not a guest network, and that the host's firewall lets Noughts in",
            place=place,
        )
    return Message(
        "not-noughts", "what answers at {place} is not Noughts: check the link", place=place
    )


def server_fault(error: NoughtsError) -> Message:
    return Message("server-fault", "the server sent something wrong: {cause}", cause=error.message)
