"""A server that runs on its own thread, from `start` to `stop`. Nothing listens before or after."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from aiohttp import web

from noughts.i18n import quoted
from noughts.net.addresses import own_addresses
from noughts.net.background import Background
from noughts.net.limits import Limits
from noughts.net.links import DEFAULT_PORT, Invitation, Link
from noughts.net.lobby import Lobby
from noughts.net.protocol import NetworkError
from noughts.net.server import Server

T = TypeVar("T")
EVERYWHERE = "0.0.0.0"
_SPARE_PORTS = 20
_SWEEP_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Listening:
    bind: str = EVERYWHERE
    port: int | None = None
    """None for the usual port, or the first free one after it. 0 for any."""
    announce: bool = True
    limits: Limits = field(default_factory=Limits)


class Service:
    def __init__(self, listening: Listening, report: Callable[[str], None]) -> None:
        """Takes the port. `report` is called on the server's thread."""
        self._listening = listening
        self._socket = _listen(listening)
        address, self.port = self._socket.getsockname()[:2]
        everywhere = address in (EVERYWHERE, "::")
        self._addresses = own_addresses() if everywhere else [address]
        self.own_address = "127.0.0.1" if everywhere else address
        self._background = Background()
        self._lobby = self._background.call(lambda: Lobby(self.port, listening.limits, report))
        self._chores: list[asyncio.Task[None]] = []

    def invitation(self, code: str = "") -> Invitation:
        return Invitation([Link(address, self.port, code) for address in self._addresses])

    def with_lobby(self, job: Callable[[Lobby], T]) -> T:
        return self._background.call(lambda: job(self._lobby))

    def start(self, title: str) -> None:
        self._background.run(self._start(title))

    def stop(self) -> None:
        self._background.run(self._stop())
        self._background.close()

    async def _start(self, title: str) -> None:
        # aiohttp would print a traceback for each malformed request.
        quiet = logging.getLogger("noughts.net.http")
        quiet.addFilter(_is_our_fault)
        app = Server(self._lobby, self._listening.bind).app
        self._runner = web.AppRunner(
            app, access_log=None, logger=quiet, shutdown_timeout=1, keepalive_timeout=30
        )
        await self._runner.setup()
        await web.SockSite(self._runner, self._socket, backlog=1024).start()
        self._chores.append(asyncio.create_task(self._sweep()))
        reachable = [a for a in self._addresses if not a.startswith("127.") and ":" not in a]
        if self._listening.announce and reachable:
            from noughts.net.discovery import announce

            self._chores.append(asyncio.create_task(announce(title, reachable[:1], self.port)))

    async def _stop(self) -> None:
        self._lobby.shut()
        if self._chores:
            await self._runner.cleanup()
        self._socket.close()
        self._lobby.shut()  # once more, for what happened while the sockets closed

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            self._lobby.sweep()


def _is_our_fault(record: logging.LogRecord) -> bool:
    from aiohttp.http import HttpProcessingError

    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def _listen(listening: Listening) -> socket.socket:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # often 1024, which a full server would pass
            wanted = max(soft, min(listening.limits.connections + 512, hard % 2**63))
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    usual = range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS)
    family = socket.AF_INET6 if ":" in listening.bind else socket.AF_INET
    for port in usual if listening.port is None else [listening.port]:
        try:
            return socket.create_server((listening.bind, port), family=family)
        except (OSError, TypeError) as error:
            code = getattr(error, "errno", None)
            if code == errno.EACCES:
                raise NetworkError(f"port {port} is not allowed: try one over 1023") from None
            if code != errno.EADDRINUSE:
                cause = f"{quoted(listening.bind)} is not an address of this computer"
                raise NetworkError(f"{cause}: leave out --bind to use them all") from None
    raise NetworkError(f"port {port} is in use: choose another, or 0 for any")
