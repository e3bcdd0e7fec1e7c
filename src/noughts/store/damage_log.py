"""Collects the damage that readers have stepped over, so that the user is told of it once."""

import threading
from pathlib import Path

from noughts.i18n import NO_MESSAGE, Message, PluralMessage, Sentences
from noughts.store.errors import SALVAGE_ADVICE


class DamageLog:
    """Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self._games: set[object] = set()
        self._games_reported = 0
        self._other_damage = self._anything_reported = False

    def record_game(self, game_id: object) -> None:
        """A game has been left out. The id is as it was stored, so it may be damaged too."""
        with self._lock:
            self._games.add(game_id)

    def record_other(self) -> None:
        """Something is damaged that is not known to be a game."""
        self._other_damage = True

    def take_warning(self) -> Message:
        """A warning about what has been found since the last one. It is empty if nothing has."""
        with self._lock:
            if len(self._games) > self._games_reported:
                self._games_reported = len(self._games)
                fact: Message = PluralMessage(
                    "games-damaged",
                    "{count:,} game in {path} is damaged, and is left out",
                    "{count:,} games in {path} are damaged, and are left out",
                    len(self._games),
                    path=self._path,
                )
            elif self._other_damage and not self._anything_reported:
                fact = Message("data-damaged", "part of {path} is damaged", path=self._path)
            else:
                return NO_MESSAGE
            self._anything_reported = True
            return Sentences(fact, SALVAGE_ADVICE)
