"""The new-game sheet, and starting a game on this machine."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Slot

from noughts.app import GameSettings, MatchRunner
from noughts.app.history import line_of
from noughts.app.play import menu
from noughts.app.play.opponents import OpponentRegistry
from noughts.desktop.bridge import Bridge, answering
from noughts.desktop.play import Play
from noughts.i18n import NoughtsError
from noughts.match import Record
from noughts.players import Opponent, opponent_for
from noughts.rules import game_for
from noughts.store import Account, Accounts, GameRecorder, Games, StoreError, Suggestion


class Setup(QObject):
    def __init__(self, bridge: Bridge, play: Play, rng: Random, bot: Opponent | None) -> None:
        super().__init__()
        self._bridge, self._play, self._rng = bridge, play, rng
        self.recorder = GameRecorder(bridge.database, bridge.tell, self._suggest)
        self._stable = OpponentRegistry(bridge.database, [bot] if bot else [])
        self._on_answer: Callable[[bool], object] = bool

    def last_choices(self) -> GameSettings:
        try:
            return GameSettings.read(self._bridge.settings.get("choices", {}))
        except NoughtsError:
            return GameSettings(game_for("3x3"))

    def begin(
        self, choices: GameSettings, partner: Account | None = None, *, unasked: bool = False
    ) -> None:
        """A game that nobody asked for must not be lost on time before it is even looked at."""
        if partner == self.recorder.me():
            raise NoughtsError("player 2 must be someone other than player 1")
        self._play.leave()
        self._sit_down(
            self.recorder.begin(choices.record(self._rng), partner),
            patient=unasked and bool(choices.control and choices.players),
        )
        self.remember(choices)

    def remember(self, choices: GameSettings) -> None:
        self._bridge.settings.set("choices", choices.form())
        self._bridge.publish(form=choices.form())

    def begin_again(self, choices: GameSettings | None = None) -> None:
        """A fresh board for whoever is logged in, and an offer of the game that they left."""
        self._play.leave()
        games, left = Games(self._bridge.database, self.recorder.me().id), None
        with suppress(StoreError):  # the scribe has warned
            left = games.to_resume()
        self.begin(choices or self.last_choices(), unasked=choices is None)
        if left and (len(left.record.moves) > 1 or left.record.turn != left.seat):
            game_id, line = left.id, line_of(left)
            text = f"Carry on with {line['title']} against {line['players']}?"
            self._offer(
                text, "Resume", lambda yes: (self.resume if yes else games.abandon)(game_id)
            )

    def resume(self, game_id: int | None = None) -> None:
        self._play.leave()
        try:
            self._sit_down(self.recorder.resume(game_id))
        except NoughtsError as error:
            self.begin(self.last_choices(), unasked=True)
            self._bridge.tell(str(error))

    def play_on(self, record: Record) -> None:
        self._play.leave()
        self._sit_down(self.recorder.begin(record))
        self._bridge.publish(page="game")

    def _sit_down(self, record: Record, *, patient: bool = False) -> None:
        self._bridge.publish(offer=None)
        loop, keep = self._bridge.loop, self.recorder.keep
        runner = MatchRunner(record, loop, self._rng, keep=keep, find=self._stable.find)
        runner.match.patient = patient
        self._play.sit_at(runner)

    def _suggest(self, suggestion: Suggestion) -> None:
        game, opponents = game_for(suggestion.game), (opponent_for(suggestion.opponent),)
        choices = replace(self.last_choices(), game=game, players=1, opponents=opponents)
        self._offer(suggestion.text, "Try it", lambda yes: self.begin(choices) if yes else None)

    def _offer(self, text: str, action: str, on_answer: Callable[[bool], object]) -> None:
        self._on_answer = on_answer
        self._bridge.publish(offer={"text": text, "action": action})
        self._bridge.announce(text)

    # From QML

    @Slot(bool)
    def answer(self, yes: bool) -> None:
        self._bridge.publish(offer=None)
        if problem := answering(self._on_answer)(yes):
            self._bridge.tell(problem)

    @Slot(int)
    def carry_on(self, game_id: int) -> None:
        self.resume(game_id)
        self._bridge.publish(page="game")

    @Slot()
    def browse(self) -> None:
        self._bridge.publish(cards=menu.cards())

    @Slot(str, result=str)
    @answering
    def consider(self, key: str) -> None:
        """Publish what goes with a game that is about to be chosen."""
        game = game_for(key)
        custom = {
            "columns": game.layout.width,
            "rows": game.layout.height,
            "length": game.line_length,
            "suffix": "-exact" * game.exact + "-misere" * game.line_loses,
        }
        about = {"key": game.key, "rule": game.rule, "custom": custom}
        self._bridge.publish(considered=about | dict(menu.opponents(game)))

    @Slot("QVariantMap", result=str)
    @answering
    def start(self, form: dict[str, Any]) -> None:
        choices, partner = GameSettings.read(form), None
        if choices.players == 2 and form.get("partner"):
            partner = Accounts(self._bridge.database).verify(form["partner"], form["password"])
        self.begin(choices, partner)
