"""Puts the window together: the QML, and a controller for each part of it."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import shiboken6
from PySide6.QtCore import QObject, Qt, Slot
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from noughts.app import GameSettings
from noughts.desktop.bridge import Bridge
from noughts.desktop.play import Play
from noughts.desktop.preferences import Preferences
from noughts.desktop.setup import Setup
from noughts.players import Opponent

QML = Path(__file__).with_name("qml")


@dataclass(frozen=True)
class Opening:
    """How the window starts."""

    choices: GameSettings | None = None
    """None for the last ones."""
    seed: int | None = None
    resume: bool = False
    bot: Opponent | None = None
    """One that the user has named, which may be a file."""


class Window(QObject):
    def __init__(self, opening: Opening) -> None:
        super().__init__()
        self.engine = QQmlApplicationEngine()
        self.engine.addImportPath(str(QML))
        app = self.engine.singletonInstance("Noughts", "App")
        assert isinstance(app, QObject)
        self.app = app
        self.bridge = bridge = Bridge(self.app)
        self.play = Play(bridge)
        self.setup = Setup(bridge, self.play, Random(opening.seed), opening.bot)
        self._controllers: dict[str, QObject] = {}
        self._attach(play=self.play, setup=self.setup, preferences=Preferences(bridge))
        if opening.resume:
            self.setup.remember(self.setup.last_choices())
            self.setup.resume()
        else:
            self.setup.begin_again(opening.choices)

        self.engine.loadFromModule("Noughts", "Main")
        (root,) = self.engine.rootObjects()
        assert isinstance(root, QQuickWindow)
        self.root = root
        root.frameSwapped.connect(self._attach_the_rest, Qt.ConnectionType.QueuedConnection)
        if bridge.settings.problem:
            bridge.tell(bridge.settings.problem)

    def _attach(self, **controllers: QObject) -> None:
        self._controllers |= controllers
        for name, controller in controllers.items():
            self.app.setProperty(name, controller)

    @Slot()
    def _attach_the_rest(self) -> None:
        """The first frame does not wait for what the other pages need."""
        if "lab" in self._controllers or not shiboken6.isValid(self.root):
            return
        self.root.frameSwapped.disconnect(self._attach_the_rest)
        from noughts.desktop import lab, network, people, records, reviewer, school

        bridge, play, setup = self.bridge, self.play, self.setup
        self._attach(
            accounts=people.People(bridge, setup),
            network=network.Network(bridge, play, setup),
            records=records.Records(bridge),
            reviewer=reviewer.Reviewer(bridge, play, setup),
            school=school.School(bridge),
            lab=lab.Lab(bridge),
        )

    def close(self) -> None:
        self.play.leave()
        self.bridge.stop_work()
        self.bridge.loop.close()
        self.bridge.database.close()
        shiboken6.delete(self.engine)  # before the controllers that its bindings refer to
