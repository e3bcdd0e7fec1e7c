"""The new-game sheet, and starting a game on this machine."""

from random import Random
from typing import Any

from PySide6.QtCore import QObject, Slot

from noughts.desktop.bridge import Bridge, answering
from noughts.desktop.play import Play
from noughts.rules import NoughtsError, game_for
from noughts.runner import Choices, Runner, menu


class Setup(QObject):
    def __init__(self, bridge: Bridge, play: Play, rng: Random) -> None:
        super().__init__()
        self._bridge, self._play, self._rng = bridge, play, rng

    def last_choices(self) -> Choices:
        try:
            return Choices.read(self._bridge.settings.get("choices", {}))
        except NoughtsError:
            return Choices(game_for("3x3"))

    def begin(self, choices: Choices) -> None:
        record = choices.record(self._rng)
        self._play.sit_at(Runner(record, self._bridge.loop, self._rng))
        self._bridge.settings.set("choices", choices.form())
        self._bridge.publish(form=choices.form())

    # From QML

    @Slot()
    def browse(self) -> None:
        self._bridge.publish(cards=menu.cards())

    @Slot(str, result=str)
    @answering
    def consider(self, key: str) -> None:
        """Publish what goes with a game that is about to be chosen."""
        game = game_for(key)
        custom = {
            "columns": game.layout["width"],
            "rows": game.layout["height"],
            "length": game.length,
            "suffix": "-exact" * game.exact + "-misere" * game.line_loses,
        }
        about = {"key": game.key, "rule": game.rule, "custom": custom}
        self._bridge.publish(considered=about | dict(menu.opponents(game)))

    @Slot("QVariantMap", result=str)
    @answering
    def start(self, form: dict[str, Any]) -> None:
        self.begin(Choices.read(form))
