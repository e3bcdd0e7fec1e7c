"""The page that replays a stored game."""

from PySide6.QtCore import QObject, Slot

from noughts.desktop.bridge import Bridge, answering
from noughts.match import Entry, looks_of, scene_of
from noughts.runner.history import line_of
from noughts.store import Accounts, Games


class Reviewer(QObject):
    _entry: Entry

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge

    @Slot(int, result=str)
    @answering
    def open(self, game_id: int) -> None:
        database = self._bridge.database
        self._entry = Games(database, Accounts(database).current().id).get(game_id)
        self.step(len(self._entry.record.moves))
        self._bridge.publish(page="review")

    @Slot(int)
    def step(self, plies: int) -> None:
        record = self._entry.record
        plies = max(0, min(plies, len(record.moves)))
        review = {
            "line": line_of(self._entry),
            "resumable": self._entry.resumable,
            "moves": record.names,
            "plies": plies,
            "scene": scene_of(record.state(plies), looks_of(record)),
        }
        self._bridge.publish(review=review)
