"""The opponents of games on this machine: MENACE with its kept beads, and the user's own bots."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from noughts.players import Opponent, OpponentError, opponent_for
from noughts.players.menace import Menace
from noughts.rules import Side
from noughts.store import GUEST, Database, Notes, StoreError


class StoredMenace(Menace):
    """The household has one."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database, self._notes = database, Notes(database, GUEST.id, "menace")
        with suppress(StoreError):  # it plays all the same, and the scribe warns
            self.load()

    def load(self) -> None:
        kept = self._notes.get("learnt") or {"boxes": {}, "results": ""}
        self.boxes, self.results = kept["boxes"], kept["results"]

    def reset(self) -> None:
        self._notes.put("learnt", None)
        self.load()

    def learn(self, games: Iterable[tuple[Sequence[int], Side, Side | None]]) -> None:
        """On top of whatever another process has taught it meanwhile."""
        with self._database.transaction():
            self.load()
            for game in games:
                super().observe_result(*game)
            self._notes.put("learnt", {"boxes": self.boxes, "results": self.results})

    def observe_result(self, moves: Sequence[int], side: Side, winner: Side | None) -> None:
        with suppress(StoreError):
            self.learn([(moves, side, winner)])

    def copy(self) -> Menace:
        """With no tie to the database, for another thread or process."""
        menace = Menace()
        menace.boxes = {label: list(box) for label, box in self.boxes.items()}
        menace.results = self.results
        return menace


class OpponentRegistry:
    def __init__(self, database: Database, given: Iterable[Opponent] = ()) -> None:
        self._database, self._given = database, {opponent.key: opponent for opponent in given}

    def find(self, key: str) -> Opponent:
        """A stored game names a bot's file, but never causes it to be run."""
        if key == "menace":
            return StoredMenace(self._database)
        if key in self._given or "." not in key:
            return self._given.get(key) or opponent_for(key)
        raise OpponentError(f"that game is against {key}: resume it with --resume --bot FILE")
