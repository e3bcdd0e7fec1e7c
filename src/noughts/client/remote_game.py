"""A game on a server, reached through the same `GameConnection` as a local one."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from noughts.app.context import Context
from noughts.app.play.connection import GameListener
from noughts.client.connection_errors import server_fault
from noughts.client.packet_check import checked_game
from noughts.client.reconnecting_socket import (
    Dropped,
    GaveUp,
    Received,
    ReconnectingSocket,
    SocketEvent,
)
from noughts.i18n import NO_MESSAGE, Message, NoughtsError, Verbatim
from noughts.lan.asyncio_thread import AsyncioThread
from noughts.lan.links import Link
from noughts.match import Record
from noughts.protocol import network
from noughts.protocol.network import (
    CommandPacket,
    EndPacket,
    ErrorPacket,
    Join,
    NoticePacket,
    ViewPacket,
    Welcome,
)
from noughts.protocol.play import GameCommand, GameView
from noughts.store import Notes, StoreError

_TOKENS_REMEMBERED = 20
_LONGEST_MOVE = 100


class RemoteGame:
    """Only the user's name goes to the server. The game goes into the user's history."""

    remote = True
    _listener: GameListener

    def __init__(
        self, link: Link, context: Context, *, host_token: str = "", watch: bool = False
    ) -> None:
        """A host knows its own seat's token. A guest's tokens are stored, by room code."""
        self._link, self._recorder = link, context.new_recorder()
        self._notes = Notes(context.database, context.user.id, "network", dict[str, str])
        self._is_host = bool(host_token)
        self._seated = self._dropped = False
        self._latest: tuple[GameView, Record] | None = None
        self._actions_withheld = False
        self._commands_sent = 0
        self._thread: AsyncioThread | None = None
        greeting = Join(
            protocol=network.VERSION,
            code=link.code,
            name=context.user.name,
            token=host_token or self._stored_tokens().get(link.code, ""),
            returning=self._is_host,
            watch=watch,
            record=True,
        )
        self._socket = ReconnectingSocket(
            link,
            greeting,
            lambda event: context.loop.call_soon_threadsafe(partial(self._on_event, event)),
        )

    def open(self, listener: GameListener) -> None:
        self._listener, self._thread = listener, AsyncioThread()
        asyncio.run_coroutine_threadsafe(self._socket.run(), self._thread.loop)

    def send(self, command: GameCommand) -> None:
        if self._thread and self._latest:
            self._commands_sent += 1
            revision = self._latest[0].revision if command.revision is None else command.revision
            packet = CommandPacket(
                command.action, revision, command.move[:_LONGEST_MOVE], self._commands_sent
            )
            self._thread.loop.call_soon_threadsafe(self._socket.send, packet)

    def close(self) -> None:
        if self._thread:
            self._thread.close()
        self._thread = None

    def _on_event(self, event: SocketEvent) -> None:
        if not self._thread:
            return
        match event:
            case Dropped():
                self._dropped = True
                self._listener.on_notice(
                    Message("reconnecting", "the connection dropped. Trying again")
                )
            case GaveUp(cause):
                self._listener.on_end(cause)
            case Received(Welcome() as welcome):
                self._on_welcome(welcome)
            case Received(ViewPacket() as packet, answer_pending):
                self._on_view(packet, answer_pending)
            case Received(ErrorPacket(message), answer_pending):
                self._listener.on_refusal(Verbatim(message))
                if self._actions_withheld and self._latest and not answer_pending:
                    self._actions_withheld, (view, record) = False, self._latest
                    self._listener.on_view(replace(view, news=NO_MESSAGE), record)
            case Received(NoticePacket(message)):
                self._listener.on_notice(Verbatim(message))
            case Received(EndPacket(message)):
                self._listener.on_end(Verbatim(message))

    def _on_welcome(self, welcome: Welcome) -> None:
        if self._dropped:
            self._listener.on_notice(Message("reconnected", "connected again"))
        elif welcome.seat is None:
            self._listener.on_notice(Message("watching", "you are watching this game"))
        else:
            self._seated = True
            self._recorder.begin_remote(welcome.seat)
            if not self._is_host:
                tokens = [*self._stored_tokens().items(), (self._link.code, welcome.token)]
                with suppress(StoreError):  # the recorder warns
                    self._notes.put("tokens", dict(tokens[-_TOKENS_REMEMBERED:]))

    def _on_view(self, packet: ViewPacket, answer_pending: bool) -> None:
        try:
            view, record = self._latest = checked_game(packet)
        except NoughtsError as error:
            self._listener.on_end(server_fault(error))
            return
        if self._seated:
            self._recorder.save(record)
        # Until our command is answered, a view must not invite another.
        self._actions_withheld = answer_pending
        self._listener.on_view(replace(view, can=[], offer="") if answer_pending else view, record)

    def _stored_tokens(self) -> dict[str, str]:
        with suppress(StoreError):
            return self._notes.get("tokens") or {}
        return {}
