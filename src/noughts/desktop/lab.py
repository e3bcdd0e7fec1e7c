"""MENACE's page: play it, or let it practise, and watch its beads change."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Slot

from noughts.app import GameSettings, MatchRunner, Timer
from noughts.app.play.opponents import StoredMenace
from noughts.classroom.menace_training import train
from noughts.desktop.bridge import Bridge, answering
from noughts.match import GameCommand, GameView, scene_of, scene_of_view
from noughts.players import opponent_for
from noughts.players.menace import GAME, learning_curve
from noughts.rules import State, counted, sentence

_PACE_SECONDS = 1.5  # long enough to read the beads before it draws one
_GAMES_A_FRAME = 10


class Lab(QObject):
    _menace: StoredMenace
    _runner: MatchRunner
    _view: GameView

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge, self._rng = bridge, Random()
        self._practice: Timer | None = None

    @Slot()
    def open(self) -> None:
        menace = self._menace = StoredMenace(self._bridge.database)
        record = GameSettings(GAME, 1, (menace,), "other", ("O", "X")).record(self._rng)
        self._runner = MatchRunner(
            record, self._bridge.loop, self._rng, pace=_PACE_SECONDS, find=lambda key: menace
        )
        self._bridge.begin_work("lab", partial(self._stop, self._runner))
        self._runner.open(self)
        self._bridge.publish(page="menace")

    @Slot()
    def close(self) -> None:
        self._bridge.begin_work("lab", lambda: None)

    @Slot(str)
    def move(self, name: str) -> None:
        self._runner.send(GameCommand("move", name, self._view["revision"]))

    @Slot()
    def again(self) -> None:
        self._runner.send(GameCommand("new"))

    @Slot(str, int)
    def practise(self, teacher: str, games: int) -> None:
        """A few games at a time, between frames. It starts each one, as Michie's machine did."""
        self._practice, now = None, min(games, _GAMES_A_FRAME)
        lessons = train(self._menace.copy(), opponent_for(teacher), "X", now, self._rng)
        if problem := answering(self._menace.learn)(list(lessons)):
            self._bridge.tell(problem)
        elif games > now:
            self._practice = self._bridge.loop.call_later(
                0.03, partial(self.practise, teacher, games - now)
            )
        self._publish()

    @Slot()
    def reset(self) -> None:
        if problem := answering(self._menace.reset)():
            self._bridge.tell(problem)
        self.open()

    # The Listener

    def show(self, view: GameView) -> None:
        self._view = view
        self._publish()
        said = view["news"], view["status"] if view["turn"] is None else ""
        self._bridge.announce(" ".join(map(sentence, filter(None, said))))

    def refuse(self, reason: str) -> None:
        self._bridge.tell(reason)

    tell = end = refuse

    def _stop(self, runner: MatchRunner) -> None:
        runner.close()
        if self._practice:
            self._practice.cancel()
        self._practice = None

    def _beads(self, state: State, symbol: str) -> dict[str, dict[str, str]]:
        return {
            GAME.cell_names[cell]: {
                "symbol": symbol,
                "text": str(count),
                "words": counted(count, "bead"),
            }
            for cell, count in self._menace.beads(state).items()
        }

    def _publish(self) -> None:
        view, record, results = self._view, self._runner.match.record, self._menace.results
        own = [s for s in record.states()[:8] if s.turn == record.side_of(1) and not s.outcome]
        box = own[-1] if own else GAME.start
        self._bridge.publish(
            menace={
                "scene": scene_of_view(view),
                "status": view["status"].replace("Computer", "MENACE"),
                "live": "move" in view["can"],
                "over": view["turn"] is None,
                "beads": self._beads(box, "●") if view["turn"] == 1 else {},
                "box": scene_of(box, view["seats"] if own else ()),
                "boxBeads": self._beads(box, ""),
                "games": counted(len(results), "game"),
                "losses": [shares["lost"] for _, shares in learning_curve(results, 40)],
                "practising": self._practice is not None,
            }
        )
