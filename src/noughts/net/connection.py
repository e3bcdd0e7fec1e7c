"""One client on the server: what it sends, and the queue of what it is sent."""

import asyncio
import time
from collections.abc import Callable

from noughts.app import GameSettings
from noughts.i18n import NoughtsError, quoted
from noughts.match import GameView, check_name, field, to_json
from noughts.net import protocol
from noughts.net.limits import Bucket
from noughts.net.lobby import Lobby
from noughts.net.protocol import Message, NetworkError
from noughts.net.room import Room
from noughts.rules import sentence

_FLOOD = 100  # messages refused in a row, after which the client is dropped


class Connection:
    def __init__(self, lobby: Lobby, address: str, drop: Callable[[], None]) -> None:
        self.seat: int | None = None
        self.room: Room | None = None
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        """None closes the socket."""
        self._lobby, self._address, self._drop = lobby, address, drop
        self._pace = Bucket(*lobby.limits.messages)
        self._hasty = 0
        self._answered = 0
        self._wants_record = False
        self._ended = False

    def receive(self, text: object) -> None:
        if self._ended:
            return
        if not self._pace.take():
            self._hasty += 1
            (self.refuse if self._hasty < _FLOOD else self.end)("too many messages: slow down")
            return
        self._hasty = 0
        try:
            if isinstance(text, str) and len(text.encode()) > protocol.LARGEST_FROM_CLIENT:
                raise NetworkError("that message is over the limit of 4 KiB")
            message = protocol.decode(text)
            if self.room:
                self._obey(message, self.room)
            else:
                self._greet(message)
        except NoughtsError as error:
            (self.refuse if self.room else self.end)(str(error))

    def leave(self) -> None:
        if self.room:
            self.room.release(self)

    # The Listener

    def show(self, view: GameView) -> None:
        message = {"type": "view", "view": view, "answers": self._answered}
        if self._wants_record and self.room:
            message["record"] = to_json(self.room.record)
        self._send(message)

    def refuse(self, reason: str) -> None:
        self._send({"type": "error", "message": sentence(reason), "answers": self._answered})

    def tell(self, message: str) -> None:
        self._send({"type": "notice", "message": sentence(message)})

    def end(self, reason: str) -> None:
        self._send({"type": "end", "message": sentence(reason)})
        self._ended = True
        self.outbox.put_nowait(None)

    def _send(self, message: Message) -> None:
        if self.outbox.qsize() >= self._lobby.limits.unsent_messages:
            self._ended = True
            self._drop()
        elif not self._ended:
            self.outbox.put_nowait(protocol.encode(message))

    # Messages

    def _greet(self, message: Message) -> None:
        if message["type"] not in ("join", "create"):
            raise NetworkError("the first message must be join or create")
        if message.get("protocol") != protocol.VERSION:
            raise NetworkError(f"this server speaks protocol {protocol.VERSION}: upgrade Noughts")
        message = {"name": "", "token": ""} | message
        name, token = field(message, "name", str).strip(), field(message, "token", str)
        name = name and check_name(name)
        if message["type"] == "create":
            room = self._create(field(message, "form", dict))
        else:
            room = self._lobby.find(field(message, "code", str), token, self._address)
        if message.get("returning") and token and room.seat_of(token) is None:
            raise NetworkError("your seat was given up: join again, to take a free one or to watch")
        if len(room.guests) >= self._lobby.limits.connections_per_room and (
            room.seat_of(token) is None
        ):
            raise NetworkError("that room is full")
        if not message.get("watch"):
            self.seat = room.seat_for(name, token, bool(message.get("returning")))
        self.room, self._wants_record = room, bool(message.get("record"))
        self._send(
            {
                "type": "welcome",
                "protocol": protocol.VERSION,
                "code": room.code,
                "seat": self.seat,
                "token": "" if self.seat is None else room.tokens[self.seat],
                "layout": room.record.game.layout,
            }
        )
        room.admit(self)

    def _create(self, form: Message) -> Room:
        if not self._lobby.open_to_all:
            raise NetworkError("this host has one room only: join it with its code")
        choices = GameSettings.read(form)
        if not choices.players:
            raise NetworkError("a room needs at least one person")
        return self._lobby.make(choices, self._address)

    def _obey(self, message: Message, room: Room) -> None:
        runner = room.runner
        if message["type"] == "command":
            self._answered = field({"id": 0} | message, "id", int)
            command = protocol.command_in(message)
            stale = command.revision != runner.match.revision
            room.touched = time.time()
            runner.apply(command, self)
            if stale:
                runner.refresh(self)
        elif message["type"] != "ping":
            raise NetworkError(f"there is no message of type {quoted(message['type'])} here")
        elif message.get("revision") == runner.match.revision:
            self._send({"type": "pong"})
        else:
            runner.refresh(self)
