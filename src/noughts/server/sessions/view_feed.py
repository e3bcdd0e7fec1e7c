"""A session's views on their way to its tab, across all of the tab's sockets."""

from collections import deque
from collections.abc import Mapping

from noughts.protocol.base import View
from noughts.protocol.device_profiles import TokenIssued
from noughts.protocol.play import PlayView
from noughts.protocol.session import SessionPacket
from noughts.server.sessions.outbox import Outbox
from noughts.server.sessions.view_kinds import is_event, kind_of

_MOST_EVENTS_HELD = 10


class ViewFeed:
    def __init__(self) -> None:
        self.outbox: Outbox | None = None
        """None while the tab has no socket."""
        self._latest: dict[type[View], View] = {}
        self._held_events = deque[View](maxlen=_MOST_EVENTS_HELD)
        self._unconfirmed_tokens: list[TokenIssued] = []
        """A lost token is a lost profile, so each is repeated until a heartbeat shows it came."""

    @property
    def game(self) -> View | None:
        """The latest `PlayView`, or the view that ended its game."""
        return self._latest.get(PlayView)

    def publish(self, view: View) -> None:
        if isinstance(view, TokenIssued):
            self._unconfirmed_tokens.append(view)
        elif not is_event(view):
            self._latest.pop(kind_of(view), None)  # so that they stay in the order of their coming
            self._latest[kind_of(view)] = view
        elif self.outbox is None:
            self._held_events.append(view)
        if self.outbox:
            self.outbox.add_view(view)

    def send(self, packet: SessionPacket) -> None:
        """Without a socket it is dropped, since the tab asks again for what it lacks."""
        if self.outbox:
            self.outbox.add_packet(packet)

    def attach(self, outbox: Outbox) -> None:
        self.outbox = outbox
        for view in self._unconfirmed_tokens:
            outbox.repeat_view(view)
        self.repeat_latest()
        while self._held_events:
            outbox.add_view(self._held_events.popleft())

    def detach(self) -> None:
        outbox, self.outbox = self.outbox, None
        for view in outbox.unsent_views() if outbox else ():
            if is_event(view) and not isinstance(view, TokenIssued):
                self._held_events.append(view)

    def repeat_latest(self) -> None:
        for view in self._latest.values():
            if self.outbox:
                self.outbox.repeat_view(view)

    def repair(self, seen: Mapping[str, int]) -> list[View]:
        """Send again what the tab has missed, and return it."""
        if self.outbox is None:
            return []
        missing = self.outbox.missing_views(seen)
        if not any(isinstance(view, TokenIssued) for view in missing + self.outbox.unsent_views()):
            self._unconfirmed_tokens.clear()
        for view in missing:
            self.outbox.repeat_view(view)
        return missing
