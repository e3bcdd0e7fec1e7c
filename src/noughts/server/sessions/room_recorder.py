"""Takes the games of rooms to their players' histories, whether or not the players are there."""

import asyncio
from collections.abc import Callable
from functools import partial

from noughts.i18n import Message, NoughtsError
from noughts.match import Record
from noughts.protocol.ladder import Reward
from noughts.server.lobby import Lobby
from noughts.server.room import Room
from noughts.server.saved_room import UnrecordedGame
from noughts.server.sessions.controller_thread import ControllerThread
from noughts.server.sessions.room_history import Recorded, record_game
from noughts.store.recorder import not_saving

_RETRY_SECONDS = 15
_REWARDS_REMEMBERED = 2000


class RoomRecorder:
    """A room's games are written one at a time. One that cannot be written is tried again."""

    def __init__(
        self, lobby: Lobby, thread: ControllerThread, warn: Callable[[int, Message], None]
    ) -> None:
        """`warn` tells an account's sessions."""
        self._lobby, self._thread, self._warn = lobby, thread, warn
        self._busy: set[Room] = set()
        self._rewards: dict[tuple[int, str], Reward] = {}
        self._stopped = False

    def note_change(self, room: Room) -> None:
        if room.profiles and room.profiles.unrecorded and room not in self._busy:
            self._busy.add(room)
            self._write(room, room.profiles.unrecorded[0])

    def reward(self, account: int, record: Record) -> Reward | None:
        return self._rewards.get((account, record.uid))

    def stop(self) -> None:
        """What is left is in the saved rooms, for the next start."""
        self._stopped = True

    def _write(self, room: Room, game: UnrecordedGame) -> None:
        if not self._stopped:
            host = room.host.account if room.host else None
            writing = self._thread.call(partial(record_game, self._thread.database, game, host))
            writing.add_done_callback(partial(self._finish, room, game))

    def _finish(self, room: Room, game: UnrecordedGame, writing: asyncio.Future[Recorded]) -> None:
        assert room.profiles
        try:
            recorded = writing.result()
        except NoughtsError as error:
            for account in filter(None, game.accounts):
                self._warn(account, not_saving(error.message))
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._write, room, game)
            return
        for account, cause in recorded.refusals.items():
            self._warn(account, not_saving(cause))
        for account, reward in recorded.rewards.items():
            self._rewards[account, game.record.uid] = reward
        while len(self._rewards) > _REWARDS_REMEMBERED:
            del self._rewards[next(iter(self._rewards))]
        room.profiles.note_recorded(game)
        self._busy.remove(room)
        self._lobby.note_change(room)
        self.note_change(room)  # the lobby tells nobody of a room that has closed
        if recorded.rewards:
            room.show_again()
