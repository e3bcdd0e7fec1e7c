"""Puts the window together: the QML, and a controller for each part of it."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from noughts.desktop.bridge import Bridge
from noughts.desktop.lab import Lab
from noughts.desktop.network import Network
from noughts.desktop.people import People
from noughts.desktop.play import Play
from noughts.desktop.preferences import Preferences
from noughts.desktop.records import Records
from noughts.desktop.reviewer import Reviewer
from noughts.desktop.school import School
from noughts.desktop.setup import Setup
from noughts.players import Opponent
from noughts.runner import Choices

QML = Path(__file__).with_name("qml")


@dataclass(frozen=True)
class Opening:
    """How the window starts."""

    choices: Choices | None = None
    """None for the last ones."""
    seed: int | None = None
    resume: bool = False
    bot: Opponent | None = None
    """One that the user has named, which may be a file."""


class Window:
    def __init__(self, opening: Opening) -> None:
        self.engine = QQmlApplicationEngine()
        self.engine.addImportPath(str(QML))
        self.app = self.engine.singletonInstance("Noughts", "App")
        assert isinstance(self.app, QObject)
        self.bridge = bridge = Bridge(self.app)
        self.play = Play(bridge)
        self.setup = Setup(bridge, self.play, Random(opening.seed), opening.bot)
        self._controllers = {
            "play": self.play,
            "setup": self.setup,
            "preferences": Preferences(bridge),
            "accounts": People(bridge, self.setup),
            "network": Network(bridge, self.play, self.setup),
            "records": Records(bridge),
            "reviewer": Reviewer(bridge, self.play, self.setup),
            "school": School(bridge),
            "lab": Lab(bridge),
        }
        for name, controller in self._controllers.items():
            self.app.setProperty(name, controller)
        if opening.resume:
            self.setup.remember(self.setup.last_choices())
            self.setup.resume()
        else:
            self.setup.begin_again(opening.choices)

        self.engine.loadFromModule("Noughts", "Main")
        (root,) = self.engine.rootObjects()
        assert isinstance(root, QQuickWindow)
        self.root = root
        if bridge.settings.problem:
            bridge.tell(bridge.settings.problem)

    def close(self) -> None:
        self.play.leave()
        self.bridge.stop_work()
        self.bridge.loop.close()
        self.bridge.database.close()
        shiboken6.delete(self.engine)  # before the controllers that its bindings refer to
