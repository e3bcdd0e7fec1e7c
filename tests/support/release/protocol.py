"""A client of protocol 1 that shares no code with Noughts, and logs what it receives."""

import asyncio
from contextlib import ExitStack
from urllib.parse import urlsplit

import aiohttp

from support.release.installation import PATIENCE_SECONDS

LOOPBACK = "--bind 127.0.0.1 --no-announce"
LINK = r"http://127\.0\.0\.1:\d+\S*"
VARYING_KEYS = "code", "token", "uid", "started", "elapsed_ms", "left_ms", "spent_ms", "pending_ms"


def port_of(link):
    return urlsplit(link).port


def code_of(link):
    return urlsplit(link).path.strip("/")


class Client:
    """Connects to the server of a link, and sends the greeting."""

    def __init__(self, link, **greeting):
        self.received = []
        self.view = None
        self.welcome = None
        self._commands_sent = 0
        with ExitStack() as stack:
            self._run = stack.enter_context(asyncio.Runner()).run
            self._run(self._connect(link, stack))
            self.send({"protocol": 1, "record": True} | greeting)
            self._open = stack.pop_all()

    async def _connect(self, link, stack):
        session = aiohttp.ClientSession()
        stack.callback(lambda: self._run(session.close()))
        self._socket = await session.ws_connect(f"http://127.0.0.1:{port_of(link)}/ws")
        stack.callback(lambda: self._run(self._socket.close()))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._open.close()

    def send(self, message):
        self._run(self._socket.send_json(message))

    def receive(self, kind):
        """Wait for the next message of a type. Those of other types are dropped."""
        while True:
            message = self._run(self._socket.receive_json(timeout=PATIENCE_SECONDS))
            if message["type"] == "view":
                self.view = message["view"]
            if message["type"] == "welcome":
                self.welcome = message
            if message["type"] == kind:
                self.received.append(message)
                return message
            assert message["type"] not in ("error", "end"), f"wanted {kind}, got {message}"

    def receive_view_where(self, condition):
        """Log only the first view that fits, since the number before it depends on timing."""
        while not condition(self.receive("view")["view"]):
            self.received.pop()

    def enter(self):
        self.receive("welcome")
        self.receive("view")

    def command(self, action, move="", revision=None):
        if revision is None:
            revision = self.view["revision"]
        self._commands_sent += 1
        message = {"type": "command", "id": self._commands_sent, "action": action}
        self.send(message | {"move": move, "revision": revision})


def play(first, second, moves):
    """Play the moves, each by the client whose turn it is."""
    for move in moves.split():
        mover = first if "move" in first.view["can"] else second
        mover.command("move", move)
        first.receive("view")
        second.receive("view")
