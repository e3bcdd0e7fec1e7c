"""A user's stored games: the list, the statistics, import and export."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from noughts.app.context import Context
from noughts.app.history.rows import history_row
from noughts.app.jobs import Job
from noughts.app.opponents import opponent_name, stored_opponent_key
from noughts.i18n import Message, NoughtsError, PluralMessage, Sentences, printable
from noughts.protocol.base import Failure, View
from noughts.protocol.history import (
    ExportGames,
    GameStatistics,
    HistoryCommand,
    HistoryView,
    ImportGames,
    ListGames,
    OpponentTally,
    RatedPlayer,
    ShowStatistics,
    StatisticsView,
    Tally,
    TransferReport,
)
from noughts.rules import Game, game_for
from noughts.store import (
    GUEST,
    Database,
    Games,
    HistoryFilter,
    ImportStoppedError,
    Statistics,
    import_games,
)


class HistoryController:
    def __init__(self, context: Context) -> None:
        self._context, self._user = context, context.user
        self._jobs: list[Job] = []

    def handle(self, command: HistoryCommand) -> None:
        match command:
            case ListGames():
                self._context.publish(self._page(command))
            case ShowStatistics(key):
                self._in_background(partial(self._statistics, key and game_for(key).key))
            case ImportGames(path, key):
                self._in_background(
                    partial(self._import, Path(path), game_for(key) if key else None)
                )
            case ExportGames(path):
                self._in_background(partial(self._export, Path(path)))

    def close(self) -> None:
        """An import or an export still runs to its end, but is no longer reported."""
        while self._jobs:
            self._jobs.pop().cancel()

    def _page(self, command: ListGames) -> HistoryView:
        only = HistoryFilter(command.game, command.result, stored_opponent_key(command.opponent))
        history = Games(self._context.database, self._user.id).history(only)
        first, size = command.page * command.page_size, command.page_size
        entries = list(islice(history, first, first + size + 1))
        return HistoryView([history_row(entry) for entry in entries[:size]], len(entries) > size)

    def _in_background(self, work: Callable[[Database], View]) -> None:
        context = self._context

        def with_own_connection(job: Job) -> View:
            with context.database.for_another_thread() as database:
                return work(database)

        job = context.jobs.start(
            with_own_connection,
            context.publish,
            lambda error: context.publish(Failure(error.message)),
        )
        self._jobs.append(job)

    # On a job's thread

    def _statistics(self, only_game: str, database: Database) -> StatisticsView:
        statistics = Statistics(database, self._user.id)
        tallies = statistics.tallies(only_game)

        def of_game(key: str) -> GameStatistics:
            game, ratings = game_for(key), statistics.ratings(key)
            opponents = [
                OpponentTally(name, opponent_name(game, name, is_computer), tally)
                for (game_key, name, is_computer), tally in tallies.by_opponent.items()
                if game_key == key
            ]
            leaders = statistics.leaderboard(key)
            if ratings and self._user == GUEST:  # the guest is listed only for themselves
                leaders = sorted([*leaders, ("", ratings[-1])], key=lambda leader: -leader[1])
            leaderboard = [
                RatedPlayer(opponent_name(game, name, False), rating, name == self._user.name)
                for name, rating in leaders
            ]
            total = tallies.by_game.get(key, Tally())
            return GameStatistics(key, game.title, total, opponents, ratings, leaderboard)

        keys = [only_game] if only_game else sorted(tallies.by_game)
        return StatisticsView(tallies.total, [of_game(key) for key in keys])

    def _import(self, path: Path, game: Game | None, database: Database) -> TransferReport:
        from noughts import formats  # slow to load, and seldom needed

        try:
            added, known = import_games(database, self._user.id, formats.read(path, game))
        except ImportStoppedError:
            raise
        except NoughtsError as error:
            nothing = Message("nothing-imported", "Nothing was imported from it")
            raise NoughtsError(Sentences(error.message, nothing)) from None
        report: Message = PluralMessage(
            "imported",
            "Imported {count:,} game from {file}",
            "Imported {count:,} games from {file}",
            added,
            file=printable(path.name),
        )
        if known:
            report = PluralMessage(
                "imported-some-known",
                "{imported}; {count} was here already",
                "{imported}; {count} were here already",
                known,
                imported=report,
            )
        return TransferReport(report)

    def _export(self, path: Path, database: Database) -> TransferReport:
        from noughts import formats

        history = Games(database, self._user.id).history(oldest_first=True)
        written, left_out = formats.write(path, history)
        if not database.is_sound():  # some damage hides a game without any query failing
            database.damage.record_other()
        report: Message = PluralMessage(
            "exported",
            "Exported {count:,} game to {file}",
            "Exported {count:,} games to {file}",
            written,
            file=printable(path.name),
        )
        if left_out:
            report = Message(
                "exported-some-left-out",
                "{exported}; left out {number} that SGF cannot hold, which .jsonl can",
                exported=report,
                number=left_out,
            )
        return TransferReport(report)
