"""A table whose game runs on a server of its own, which lasts as long as it does."""

from random import Random

from noughts.app import EventLoop, GameListener, GameSettings
from noughts.match import GameCommand
from noughts.net.client import RemoteGame
from noughts.net.links import Link
from noughts.net.lobby import Lobby
from noughts.net.protocol import NetworkError
from noughts.net.room import Room
from noughts.net.service import Listening, Service
from noughts.store import Account, Database, GameRecorder


class HostedGame:
    left_unfinished = False

    def __init__(
        self,
        choices: GameSettings | None,
        listening: Listening,
        loop: EventLoop,
        database: Database,
        recorder: GameRecorder,
        *,
        rng: Random,
        resume: bool = False,
    ) -> None:
        """A game that a crash cut short carries on, unless `choices` ask for another.

        With `resume`, so does one that the host left.
        """
        me = recorder.me()
        self._service = service = Service(listening, lambda report: None)
        try:
            self._room = room = service.with_lobby(
                lambda lobby: _room(lobby, me, choices, resume, rng)
            )
            service.start(f"{me.name or 'Guest'}: {room.record.game.title}")
        except BaseException:
            service.stop()
            raise
        self._carried_on = not resume and all(room.tokens)
        self.invitation = service.invitation(room.code)
        link = Link(service.own_address, service.port, room.code)
        self._table = RemoteGame(link, loop, database, recorder, token=room.tokens[0])

    def open(self, listener: GameListener) -> None:
        self._table.open(listener)
        if self._carried_on:
            listener.tell(
                "this game was cut short, and carries on. For a new one, leave and host again"
            )

    def send(self, command: GameCommand) -> None:
        self._table.send(command)

    def close(self) -> None:
        self._table.close()
        self._service.with_lobby(self._close_room)
        self._service.stop()

    def _close_room(self, lobby: Lobby) -> None:
        room = self._room
        self.left_unfinished = room.under_way
        if room.under_way and room.hosting:
            room.hosting["left"] = True
            room.close("the host has left. If they resume the game, the same link will work")
        elif room.code in lobby.rooms:
            lobby.close(room, "the host has closed the room")


def _room(
    lobby: Lobby, me: Account, choices: GameSettings | None, resume: bool, rng: Random
) -> Room:
    def wanted(room: Room) -> bool:
        hosting = room.hosting
        if lobby.rooms or not hosting or hosting["account"] != me.id:
            return False
        same = choices is None or hosting["form"] == choices.form()
        return room.under_way if resume else same and not hosting["left"]

    lobby.rng = rng
    lobby.restore(wanted)
    room = next(iter(lobby.rooms.values()), None)
    if room and room.hosting:
        room.hosting["left"] = False
        return room
    if resume:
        raise NetworkError("there is no unfinished network game to resume on this port")
    choices = choices or GameSettings.read({"players": 2})
    room = lobby.make(choices)
    room.hosting = {"account": me.id, "form": choices.form(), "left": False}
    room.seat_for(me.name, "", returning=False)
    return room
