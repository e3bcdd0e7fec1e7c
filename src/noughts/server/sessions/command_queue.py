"""Carries out a tab's commands in order and once each, however its packets are lost or repeated."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from noughts.app.internal_errors import log_failure
from noughts.i18n import NO_MESSAGE, Message, NoughtsError, Sentences
from noughts.protocol.base import Command
from noughts.protocol.session import Acknowledgement, HeartbeatReply, NumberedCommand, SessionPacket
from noughts.server.sessions.command_checks import checked_command

_MOST_WAITING = 32
"""A further command is dropped, and the tab sends it again after its next heartbeat."""
_ANSWERS_REMEMBERED = 256


class CommandQueue:
    def __init__(
        self,
        carry_out: Callable[[Command], Awaitable[None]],
        send: Callable[[SessionPacket], None],
    ) -> None:
        """`carry_out` raises NoughtsError to refuse a command."""
        self._carry_out, self._send = carry_out, send
        self.last_id = 0
        self._last_id_at_gap: int | None = None
        self._waiting = asyncio.Queue[tuple[int, Command | Message]]()
        self._answers = deque[Acknowledgement](maxlen=_ANSWERS_REMEMBERED)
        self._worker = asyncio.create_task(self._work())

    def receive(self, packet: NumberedCommand) -> None:
        if packet.id <= self.last_id:
            for answer in self._answers:
                if answer.id == packet.id:
                    self._send(answer)
        elif packet.id > self.last_id + 1:
            if self._last_id_at_gap != self.last_id:  # each reply has the tab send everything again
                self._last_id_at_gap = self.last_id
                self._send(HeartbeatReply(self.last_id))
        elif self._waiting.qsize() < _MOST_WAITING:
            self.last_id = packet.id
            self._waiting.put_nowait((packet.id, _command_or_refusal(packet)))

    def close(self) -> None:
        self._worker.cancel()

    async def _work(self) -> None:
        while True:
            command_id, command = await self._waiting.get()
            refusal = command if isinstance(command, Message) else await self._try(command)
            self._answers.append(Acknowledgement(command_id, Sentences(refusal)))
            self._send(self._answers[-1])

    async def _try(self, command: Command) -> Message:
        try:
            await self._carry_out(command)
        except NoughtsError as error:
            return error.message
        except Exception as error:
            return log_failure(error).message
        return NO_MESSAGE


def _command_or_refusal(packet: NumberedCommand) -> Command | Message:
    try:
        return checked_command(packet.command)
    except NoughtsError as error:
        return error.message
