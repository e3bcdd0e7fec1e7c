"""Looks through a user's finished games for mistakes, a few games at a time, in the background."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from noughts.app.context import Context
from noughts.app.jobs import Job, brief_if_solved
from noughts.app.learn.mistake_cards import MistakeCards
from noughts.coach.puzzles import Puzzle
from noughts.coach.puzzles.mistakes import mistakes_in
from noughts.engine import OutOfBudgetError
from noughts.i18n import NoughtsError
from noughts.match import HistoryEntry
from noughts.rules import game_for
from noughts.store import Games, StoreError

# A batch ends with the game that reaches either limit.
_GAMES_IN_A_BATCH = 20
_NODES_IN_A_BATCH = 2_000_000


class MistakeScanner:
    def __init__(self, context: Context, cards: MistakeCards) -> None:
        self._context, self._cards = context, cards
        self._job: Job | None = None
        self._tried: set[str] = set()  # so that a game that cannot be read or noted is tried once
        self.games_left = 0
        """How many of the games that the last batch chose from are still to be scanned."""

    @property
    def is_running(self) -> bool:
        return self._job is not None and not self._job.budget.cancelled

    def scan_batch(self, on_done: Callable[[], object], game_key: str = "") -> Job:
        """Scan the latest games that have not been, in place of any batch that is under way."""
        self.stop()

        def finish(games_left: int) -> None:
            self._job, self.games_left = None, games_left
            on_done()

        work = partial(self._scan, game_key, frozenset(self._tried))
        kind = brief_if_solved(game_for(game_key), "history") if game_key else "history"
        self._job = self._context.jobs.start(work, finish, lambda error: finish(0), kind=kind)
        return self._job

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _scan(self, game_key: str, tried: frozenset[str], job: Job) -> int:
        """Returns the games left. It only reads, so a cancelled job writes nothing."""
        account = self._context.user.id
        with (
            suppress(StoreError, OutOfBudgetError),
            self._context.database.for_another_thread() as database,
        ):
            games, done = (
                Games(database, account),
                tried | MistakeCards(database, account).scanned_games(),
            )
            waiting = [
                (uid, id_) for uid, id_ in games.finished_ids(game_key).items() if uid not in done
            ]
            for count, (uid, game_id) in enumerate(waiting):
                if (
                    count == _GAMES_IN_A_BATCH
                    or job.budget.nodes > _NODES_IN_A_BATCH
                    or job.budget.cancelled
                ):
                    return len(waiting) - count
                with suppress(NoughtsError):
                    entry = games.get(game_id)
                    mistakes = mistakes_in(entry.record, entry.seat or 0, job.budget)
                    job.post(partial(self._save, entry, mistakes))
                job.post(partial(self._tried.add, uid))
        return 0

    def _save(self, entry: HistoryEntry, mistakes: dict[int, Puzzle]) -> None:
        self._cards.record_scan(entry, mistakes, self._context.today())
