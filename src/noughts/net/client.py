"""A game on a server, as a `GameConnection` like any other."""

import asyncio
from contextlib import suppress
from functools import partial

from noughts.app import EventLoop, GameListener
from noughts.i18n import NoughtsError
from noughts.match import GameCommand, GameView, field, from_json, without_controls
from noughts.net import protocol
from noughts.net.background import Background
from noughts.net.inspection import checked_view
from noughts.net.links import Link
from noughts.net.protocol import Message
from noughts.net.wire import Wire
from noughts.store import Database, GameRecorder, Notes, StoreError

_SEATS_REMEMBERED = 20


class RemoteGame:
    """Only the account's name goes to the server. The game goes into the account's history."""

    _listener: GameListener

    def __init__(
        self,
        link: Link,
        loop: EventLoop,
        database: Database,
        recorder: GameRecorder,
        *,
        token: str = "",
        watch: bool = False,
    ) -> None:
        me = recorder.me()
        self._link, self._recorder = link, recorder
        self._notes = Notes(database, me.id, "network")
        self._own_token = bool(token)
        self._seat: int | None = None
        self._view: GameView | None = None
        self._sent = 0
        self._dropped = self._masked = False
        self._background: Background | None = None
        greeting = {
            "type": "join",
            "protocol": protocol.VERSION,
            "code": link.code,
            "name": me.name,
            "token": token or self._tokens().get(link.code, ""),
            "returning": bool(token),
            "watch": watch,
            "record": True,
        }
        self._wire = Wire(
            link,
            greeting,
            lambda message: loop.call_soon_threadsafe(partial(self._receive, message)),
        )

    def open(self, listener: GameListener) -> None:
        self._listener, self._background = listener, Background()
        asyncio.run_coroutine_threadsafe(self._wire.run(), self._background.loop)

    def send(self, command: GameCommand) -> None:
        if self._background and self._view:
            self._sent += 1
            revision = self._view["revision"] if command.revision is None else command.revision
            message = {"type": "command", "id": self._sent, "action": command.action}
            message |= {"move": command.move[:100], "revision": revision}
            self._background.loop.call_soon_threadsafe(self._wire.send, message)

    def close(self) -> None:
        if self._background:
            self._background.close()
        self._background = None

    def _receive(self, message: Message) -> None:
        if not self._background:
            return
        try:
            self._act_on(message)
        except NoughtsError as error:
            self._listener.end(f"the server sent something wrong: {error}")

    def _act_on(self, message: Message) -> None:
        kind, listener = message["type"], self._listener
        if kind == "welcome":
            self._welcome(message)
        elif kind == "view":
            record = from_json(message.get("record"))
            view = self._view = checked_view(message.get("view"), record)
            if self._seat is not None:
                self._recorder.keep(record)
            self._masked = message["waiting"]
            if self._masked:  # this view is not the answer to our command
                view = view | {"can": [], "offer": ""}
            listener.show(view)
        elif kind == "dropped":
            self._dropped = True
            listener.tell("the connection dropped. Trying again")
        elif kind in ("error", "notice", "end"):
            hear = {"error": listener.refuse, "notice": listener.tell, "end": listener.end}[kind]
            hear(without_controls(field(message, "message", str)[:500]))
            if kind == "error" and self._masked and self._view and not message["waiting"]:
                self._masked = False
                listener.show(self._view | {"news": ""})

    def _welcome(self, message: Message) -> None:
        if self._dropped:
            self._listener.tell("connected again")
        elif message.get("seat") not in (0, 1):
            self._listener.tell("you are watching this game")
        else:
            self._seat = int(message["seat"])
            self._recorder.begin_remote(self._seat)
            if not self._own_token:
                tokens = [*self._tokens().items(), (self._link.code, field(message, "token", str))]
                with suppress(StoreError):  # the scribe warns
                    self._notes.put("tokens", dict(tokens[-_SEATS_REMEMBERED:]))

    def _tokens(self) -> dict[str, str]:
        """By room code, so that a seat can be taken again after this program has been restarted."""
        with suppress(StoreError):
            return dict(self._notes.get("tokens") or {})
        return {}
