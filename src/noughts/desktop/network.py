"""Hosting and joining from the window. The network code is loaded when it is first used."""

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QGuiApplication

from noughts.app import GameSettings
from noughts.desktop.bridge import Bridge, answering
from noughts.desktop.play import Play
from noughts.desktop.setup import Setup
from noughts.i18n import NoughtsError
from noughts.rules import sentence
from noughts.store import GameRecorder

if TYPE_CHECKING:
    from noughts.net import Invitation


class Network(QObject):
    _invitation: "Invitation"

    def __init__(self, bridge: Bridge, play: Play, setup: Setup) -> None:
        super().__init__()
        self._bridge, self._play, self._setup = bridge, play, setup
        self._recorder = GameRecorder(bridge.database, bridge.tell)

    @Slot("QVariantMap", result=str)
    @answering
    def host(self, form: dict[str, Any]) -> None:
        self._host(GameSettings.read(form | {"players": 2, "opponents": []}))

    @Slot(result=str)
    @answering
    def host_again(self) -> None:
        self._host(None)

    def _host(self, choices: GameSettings | None) -> None:
        from noughts import net

        bridge = self._bridge
        self._play.leave()  # which frees the port, if we are hosting already
        try:
            table = net.HostedGame(
                *(choices, net.Listening(), bridge.loop, bridge.database, self._recorder),
                rng=Random(),
                resume=choices is None,
            )
        except NoughtsError:
            self._setup.begin_again()
            raise
        self._play.sit_at(table, self._ended)
        self._invitation = table.invitation
        self._invite()
        bridge.publish(page="game", remote=True, offer=None)

    @Slot(str, str, result=str)
    @answering
    def join(self, place: str, code: str) -> None:
        from noughts import net
        from noughts.net.links import tidy_code

        link, bridge = net.Link.read(place), self._bridge
        link = replace(link, code=link.code or tidy_code(code))
        if not link.code:
            raise NoughtsError("give the room code, which is on the host's screen")
        table = net.RemoteGame(link, bridge.loop, bridge.database, self._recorder)
        self._play.sit_at(table, self._ended, self._arrived)
        bridge.publish(joining={"busy": True, "problem": ""})

    @Slot()
    def look_around(self) -> None:
        def look() -> list[dict[str, str]]:
            import asyncio

            from noughts.net import discovery

            found = asyncio.run(discovery.look_around())
            return [{"title": seen.title, "place": seen.link.place} for seen in found]

        self._bridge.publish(nearby=None)
        self._bridge.in_background(look, lambda found: self._bridge.publish(nearby=found))

    @Slot()
    def next_address(self) -> None:
        self._invitation.next_address()
        self._invite()

    @Slot()
    def copy_link(self) -> None:
        QGuiApplication.clipboard().setText(str(self._invitation.link))
        self._bridge.tell("the link is copied")

    @Slot()
    def leave(self) -> None:
        self._setup.begin_again()

    def _arrived(self) -> None:
        self._bridge.publish(page="game", remote=True, offer=None, joining={})

    def _ended(self, reason: str, seen: bool) -> None:
        if seen:  # the last position stays, to be looked at
            self._bridge.tell(reason)
        else:
            self._setup.begin_again()
            self._bridge.publish(joining={"busy": False, "problem": sentence(reason)})

    def _invite(self) -> None:
        invitation = self._invitation
        squares = invitation.link.qr()
        path = "".join(
            f"M{x} {y}h1v1h-1z"
            for y, row in enumerate(squares)
            for x, dark in enumerate(row)
            if dark
        )
        self._bridge.publish(
            invitation={
                "link": str(invitation.link),
                "code": invitation.link.code,
                "warning": invitation.warning,
                "others": len(invitation.links) > 1,
                "qr": {"size": len(squares), "path": path},
            }
        )
