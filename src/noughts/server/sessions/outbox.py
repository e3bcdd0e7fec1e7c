"""What waits to be sent on one tab's socket, and which views have been."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from noughts.protocol.base import View
from noughts.protocol.session import NumberedView, SessionPacket
from noughts.server.sessions.view_kinds import is_event, kind_of, quietened

_BACKLOG_SENT_WHOLE = 8
"""A longer backlog keeps only the latest view of each kind. A short one keeps every sound."""


class _UnsentView(NamedTuple):
    view: View
    repeated: bool


class Outbox:
    def __init__(self, most_unsent: int, on_overflow: Callable[[], None]) -> None:
        self._most_unsent, self._on_overflow = most_unsent, on_overflow
        self._unsent = deque[SessionPacket | _UnsentView]()
        self._sent: dict[type[View], NumberedView] = {}
        self._views_sent = 0
        self._changed = asyncio.Event()
        self.closed = False

    def add_packet(self, packet: SessionPacket) -> None:
        self._add(packet)

    def add_view(self, view: View) -> None:
        if len(self._unsent) > _BACKLOG_SENT_WHOLE and not is_event(view):
            kind = kind_of(view)
            self._unsent = deque(
                item
                for item in self._unsent
                if not (isinstance(item, _UnsentView) and kind_of(item.view) is kind)
            )
        self._add(_UnsentView(view, repeated=False))

    def repeat_view(self, view: View) -> None:
        self._add(_UnsentView(quietened(view), repeated=True))

    def close(self) -> None:
        """What has been added is still sent."""
        self.closed = True
        self._changed.set()

    def unsent_views(self) -> list[View]:
        return [item.view for item in self._unsent if isinstance(item, _UnsentView)]

    def missing_views(self, seen: Mapping[str, int]) -> list[View]:
        """Of the latest view of each kind, those that were sent and that the tab has not seen."""
        replaced = {kind_of(view) for view in self.unsent_views()}
        return [
            packet.view
            for kind, packet in self._sent.items()
            if kind not in replaced and seen.get(type(packet.view).__name__) != packet.number
        ]

    async def next_packet(self) -> SessionPacket | None:
        """None once it is closed and empty."""
        while not self._unsent:
            if self.closed:
                return None
            self._changed.clear()
            await self._changed.wait()
        item = self._unsent.popleft()
        if not isinstance(item, _UnsentView):
            return item
        self._views_sent += 1
        packet, kind = NumberedView(self._views_sent, *item), kind_of(item.view)
        self._sent.pop(kind, None)  # so that the kinds stay in the order of their latest views
        self._sent[kind] = packet
        return packet

    def _add(self, item: SessionPacket | _UnsentView) -> None:
        if self.closed:
            return
        self._unsent.append(item)
        self._changed.set()
        if len(self._unsent) > self._most_unsent:
            self.close()
            self._on_overflow()
