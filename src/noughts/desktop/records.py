"""The record page: history, progress, and files."""

from collections.abc import Callable
from dataclasses import asdict
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Slot

from noughts.app.history import line_of, opponent_key, opponent_name
from noughts.desktop.bridge import Bridge, answering
from noughts.match import clock_face
from noughts.rules import game_for
from noughts.store import Accounts, Database, Filter, Games, Statistics, Tally

_PAGE = 25


def _shown(tally: Tally) -> dict[str, object]:
    return asdict(tally) | {"time": clock_face(tally.elapsed_ms)}


class Records(QObject):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._listed = "", "", "", 0

    @Slot(str, str, str, int, result=str)
    @answering
    def list(self, game: str, result: str, opponent: str, page: int) -> None:
        self._listed = game, result, opponent, page
        database = self._bridge.database
        games = Games(database, Accounts(database).current().id)
        found = games.history(Filter(game, result, opponent_key(opponent)))
        entries = [*islice(found, page * _PAGE, (page + 1) * _PAGE + 1)]
        lines = [line_of(entry) for entry in entries[:_PAGE]]
        self._bridge.publish(history={"lines": lines, "more": len(entries) > _PAGE})

    @Slot(str)
    def measure(self, key: str) -> None:
        """Publish the progress in one game: by default, the one played most."""

        def progress() -> dict[str, object]:
            with Database() as database:
                statistics = Statistics(database, Accounts(database).current().id)
                played: dict[str, int] = {}
                for (game_key, _, _), tally in statistics.tallies()[1].items():
                    played[game_key] = played.get(game_key, 0) + tally.played
                keys = sorted(played, key=played.__getitem__, reverse=True) or ["3x3"]
                game = game_for(key or keys[0])
                total, parts = statistics.tallies(game.key)
                return {
                    "game": game.key,
                    "games": [[each, game_for(each).title] for each in keys],
                    "total": _shown(total),
                    "opponents": [
                        _shown(tally) | {"name": opponent_name(game, name, computer)}
                        for (_, name, computer), tally in parts.items()
                    ],
                    "curve": statistics.curve(game.key),
                    "leaders": statistics.leaderboard(game.key),
                }

        self._bridge.in_background(progress, lambda found: self._bridge.publish(progress=found))

    @Slot(QUrl, str)
    def bring_in(self, file: QUrl, key: str) -> None:
        """`key` is the game of a bare list of moves."""
        from noughts.app.transfer import import_file

        path = Path(file.toLocalFile())
        self._transfer(lambda games: import_file(games, path, game_for(key) if key else None))

    @Slot(QUrl)
    def send_out(self, file: QUrl) -> None:
        from noughts.app.transfer import export_file

        path = Path(file.toLocalFile())
        self._transfer(lambda games: export_file(games, path))

    def _transfer(self, move: Callable[[Games], str]) -> None:
        def job() -> str:
            with Database() as database:
                return move(Games(database, Accounts(database).current().id))

        def done(report: str) -> None:
            self.list(*self._listed)
            self._bridge.tell(report)

        self._bridge.in_background(job, done)
