"""A client's socket: connecting, the heartbeat, and coming back after a drop."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

import aiohttp

from noughts.net import protocol
from noughts.net.links import Link
from noughts.net.protocol import Message, NetworkError

_CONNECT_SECONDS = 6
_GIVE_UP_SECONDS = 600


class Wire:
    """Lives on a network thread, where it calls `deliver` with each message.

    Besides the server's messages it delivers "dropped", and "end" if it cannot go on.
    """

    def __init__(self, link: Link, greeting: Message, deliver: Callable[[Message], object]) -> None:
        self._link, self._greeting, self._deliver = link, greeting, deliver
        self._outbox: asyncio.Queue[Message] = asyncio.Queue()
        self._unanswered: Message | None = None
        self._revision: object = None
        self._welcomed = self._connected = False

    def send(self, command: Message) -> None:
        self._unanswered = command
        if self._connected:
            self._outbox.put_nowait(command)

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        deadline, pause = 0.0, 0.0
        async with aiohttp.ClientSession() as session:
            while True:
                try:
                    if await self._converse(session):
                        return
                    cause = "the server hung up"
                except (aiohttp.ClientError, OSError, NetworkError) as error:
                    cause = _likely_cause(error, self._link)
                if self._connected:
                    self._connected, deadline, pause = False, loop.time() + _GIVE_UP_SECONDS, 0.1
                    self._deliver({"type": "dropped"})
                if not self._welcomed or loop.time() > deadline:
                    self._deliver({"type": "end", "message": cause})
                    return
                await asyncio.sleep(pause := min(3, pause * 2))

    async def _converse(self, session: aiohttp.ClientSession) -> bool:
        """Whether the server ended it for good."""
        async with asyncio.timeout(_CONNECT_SECONDS):
            websocket = await session.ws_connect(
                f"http://{self._link.place}{protocol.PATH}",
                max_msg_size=protocol.LARGEST_FROM_SERVER,
                timeout=aiohttp.ClientWSTimeout(3 * protocol.HEARTBEAT_SECONDS, 0.5),
            )
        async with websocket:
            await websocket.send_str(protocol.encode(self._greeting))
            writer = asyncio.create_task(self._write(websocket))
            try:
                async for frame in websocket:
                    if frame.type is not aiohttp.WSMsgType.TEXT:
                        break
                    message = protocol.decode(frame.data)
                    self._note(message)
                    self._deliver(message)
                    if message["type"] == "end":
                        return True
            finally:
                writer.cancel()
        return False

    def _note(self, message: Message) -> None:
        command, kind = self._unanswered, message["type"]
        if kind == "welcome":
            self._welcomed = self._connected = True
            watch = message.get("seat") is None
            self._greeting |= {"token": message.get("token"), "returning": True, "watch": watch}
        if kind == "view" and isinstance(message.get("view"), dict):
            self._revision = message["view"].get("revision")
        if command and (
            message.get("answers") == command["id"] or command["revision"] != self._revision
        ):
            self._unanswered = None
        elif command and kind in ("pong", "welcome"):  # it was lost; a second copy does no harm
            self._outbox.put_nowait(command)
        message["waiting"] = self._unanswered is not None

    async def _write(self, websocket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                try:
                    async with asyncio.timeout(protocol.HEARTBEAT_SECONDS):
                        message = await self._outbox.get()
                except TimeoutError:
                    message = {"type": "ping", "revision": self._revision}
                await websocket.send_str(protocol.encode(message))


def _likely_cause(error: Exception, link: Link) -> str:
    if isinstance(error, aiohttp.WSServerHandshakeError):
        return {
            403: f"{link.place} does not go by that name: use the link that the host shows",
            429: f"{link.place} has too many connections from this computer",
            503: f"{link.place} is full: try later",
        }.get(error.status, f"what answers at {link.place} is not Noughts: check the link")
    cause = getattr(error, "os_error", error)
    if isinstance(cause, socket.gaierror):
        return f"there is no computer called {link.host}: check the link"
    if isinstance(cause, ConnectionRefusedError):
        return f"nobody is hosting at {link.place}: check the link, and that the host is running"
    if isinstance(cause, OSError):
        return (
            f"{link.place} does not answer: check that you are on the same network as the host,"
            " that it is not a guest network, and that the host's firewall lets Noughts in"
        )
    return f"what answers at {link.place} is not Noughts: check the link"
