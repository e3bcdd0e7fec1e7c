"""The MENACE whose beads are stored. A machine's own accounts share one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct

from noughts.players.menace import Menace, is_possible_box
from noughts.rules import Side
from noughts.store import GUEST, Account, Database, KeyValueStore, StoreError

_KEY = "learnt"


class _Learnt(Struct):
    """Stored data depends on every key here."""

    boxes: dict[str, list[int]] = {}
    results: str = ""


class StoredMenace(Menace):
    def __init__(self, database: Database, user: Account = GUEST) -> None:
        """A visitor has a MENACE of their own."""
        super().__init__()
        owner = user if user.visitor else GUEST
        self._database = database
        self._stored = KeyValueStore(database, owner.id, "menace", _Learnt)
        with suppress(StoreError):  # it plays without its beads, and the game's recorder warns
            self._load()

    def reset(self) -> None:
        self._stored.delete(_KEY)
        self._load()

    def learn(self, games: Iterable[tuple[Sequence[int], Side, Side | None]]) -> None:
        """Learn from some games, on top of whatever another process has taught it meanwhile."""
        with self._database.transaction():
            self._load()
            for game in games:
                super().observe_result(*game)
            self._stored.put(_KEY, _Learnt(self.boxes, self.results))

    def observe_result(self, moves: Sequence[int], side: Side, winner: Side | None) -> None:
        with suppress(StoreError):
            self.learn([(moves, side, winner)])

    def _load(self) -> None:
        learnt = self._stored.get(_KEY) or _Learnt()
        # A box that is left out starts afresh.
        self.boxes = {
            label: beads for label, beads in learnt.boxes.items() if is_possible_box(label, beads)
        }
        self.results = learnt.results
