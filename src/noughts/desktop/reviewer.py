"""The page that replays and reviews a game."""

from functools import partial

from PySide6.QtCore import QObject, Slot

from noughts.app.adviser import Adviser
from noughts.app.history import line_of
from noughts.app.play.search_job import new_thread
from noughts.coach.analysis_board import AnalysisBoard
from noughts.coach.review import REVIEW_SECONDS, Review, review
from noughts.desktop.bridge import Bridge, answering
from noughts.desktop.play import Play
from noughts.desktop.setup import Setup
from noughts.engine import Budget
from noughts.i18n import NoughtsError
from noughts.match import Record, Seat, scene_of, side_views
from noughts.rules import game_for
from noughts.store import Accounts, Games


class Reviewer(QObject):
    _study: AnalysisBoard

    def __init__(self, bridge: Bridge, play: Play, setup: Setup) -> None:
        super().__init__()
        self._bridge, self._play, self._setup = bridge, play, setup
        self._adviser = Adviser(bridge.loop, new_thread, lambda news: self._publish(), 3)
        self._about: dict[str, object] = {}
        self._done = 0
        self._touched = False

    @Slot(int, bool)
    def open(self, game_id: int, in_earnest: bool) -> None:
        """While a network game between people is on, it only replays."""
        database, refusal = self._bridge.database, "no coach during a network game" * in_earnest
        try:
            games = Games(database, Accounts(database).current().id)
            entry = games.get(game_id)
        except NoughtsError as error:
            self._bridge.tell(str(error))
            return
        # An unfinished game is only replayed until the player asks, since asking is help.
        unfinished = not entry.record.ending and entry.seat is not None
        self._ask = answering(partial(games.allow_coach, entry))
        line = line_of(entry)
        about = {"id": entry.id, "resumable": entry.resumable, "mayAsk": unfinished and not refusal}
        subtitle = f"{line['result']} · {line['players']} · {line['when']}"
        self._show(
            entry.record, about | {"subtitle": subtitle}, coached=not (refusal or unfinished)
        )

    @Slot()
    def open_current(self) -> None:
        if view := self._play.view:
            game, (first, second) = game_for(view["game"]), view["seats"]
            seats = Seat(first["mark"], first["name"]), Seat(second["mark"], second["name"])
            moves = tuple(map(game.parse_move, view["moves"]))
            record = Record(game, seats, int(first["side"] == "O"), moves=moves)
            self._show(record, {"subtitle": view["status"]}, coached=True)

    @Slot()
    def ask_coach(self) -> None:
        if problem := self._ask():
            self._bridge.tell(problem)
        else:
            self._show(self._study.record, self._about | {"mayAsk": False}, coached=True)

    @Slot(int)
    def step(self, plies: int) -> None:
        self._study.go(plies)
        self._moved()

    @Slot()
    def next_mistake(self) -> None:
        self._study.next_mistake()
        self._moved()

    @Slot(str)
    def explore(self, move: str) -> None:
        if problem := answering(self._study.explore)(move):
            self._bridge.tell(problem)
        else:
            self._moved()

    @Slot()
    def switch_values(self) -> None:
        self._adviser.switch_values()
        self._publish()

    @Slot()
    def retry(self) -> None:
        self._setup.play_on(self._study.retry())

    def _show(self, record: Record, about: dict[str, object], coached: bool) -> None:
        study = self._study = AnalysisBoard(record)
        self._about, self._done, self._touched = about | {"coached": coached}, 0, False
        budget, bridge = Budget(REVIEW_SECONDS), self._bridge

        def cancel() -> None:
            budget.cancel()
            self._adviser.valuing = False
            self._adviser.look_at(None)

        def progress(done: int) -> None:
            bridge.loop.call_soon_threadsafe(partial(self._progressed, budget, done))

        bridge.begin_work("review", cancel)
        self._look()
        bridge.publish(page="review")
        if coached:
            job = partial(review, study.states, budget, study.marks, progress)
            bridge.in_background(job, partial(self._reviewed, budget))

    def _progressed(self, budget: Budget, done: int) -> None:
        if not budget.cancelled:
            self._done = done
            self._publish()

    def _reviewed(self, budget: Budget, found: Review) -> None:
        if not budget.cancelled:
            self._study.review = found
            if not self._touched:
                self._study.next_mistake()
            self._look()
            self._bridge.announce(f"{self._study.summary}. {self._study.comment}")

    def _moved(self) -> None:
        self._touched = True
        self._look()
        self._bridge.announce(self._study.comment)

    def _look(self) -> None:
        state = self._study.state
        self._adviser.look_at(None if state.outcome else state)
        self._publish()

    def _publish(self) -> None:
        study = self._study
        found, record = study.review, study.record
        at_mistake = found and not study.side_line and study.plies - 1 in study.mistakes
        better = found.moves[study.plies - 1].better if found and at_mistake else None
        shown = {
            "title": f"Review: {record.game.title}",
            "moves": record.move_names,
            "plies": study.plies,
            "scene": scene_of(study.state, side_views(record)),
            "comment": study.comment,
            "better": [record.game.parse_move(better)] if better else [],
            "mistakes": study.mistakes,
            "summary": study.summary if found else "",
            "chances": found.chances if found else [],
            "progress": self._done / len(study.states),
            "values": self._adviser.advice["values"],
        }
        self._bridge.publish(review=self._about | shown)
