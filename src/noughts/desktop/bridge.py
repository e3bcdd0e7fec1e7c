"""How Python and QML talk.

Python publishes plain data, which becomes the properties of the singleton App.qml. QML calls the
slots of controllers. So no binding ever calls into Python, or waits for a thread that is thinking.
"""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar

import msgspec
from PySide6.QtCore import Q_ARG, QMetaObject, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication

from noughts.app.play.search_job import new_thread
from noughts.desktop.loop import QtLoop
from noughts.i18n import NoughtsError
from noughts.rules import sentence
from noughts.store import Database
from noughts.store.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


class Bridge:
    def __init__(self, app: QObject) -> None:
        self._app = app
        self.loop = QtLoop()
        self.settings = Settings()
        self.database = Database()
        self._work: dict[str, Callable[[], None]] = {}

    def publish(self, **data: object) -> None:
        QMetaObject.invokeMethod(
            self._app, "receive", Q_ARG(str, msgspec.json.encode(data, enc_hook=str).decode())
        )

    def tell(self, message: str) -> None:
        """Show a passing notice."""
        self.publish(notice={"text": sentence(message)})
        self.announce(sentence(message))

    def in_background(self, job: Callable[[], T], done: Callable[[T], None]) -> None:
        """Run `job` on another thread and `done` on this one. An error becomes a notice."""

        def work() -> None:
            try:
                self.loop.call_soon_threadsafe(partial(done, job()))
            except NoughtsError as error:
                self.loop.call_soon_threadsafe(partial(self.tell, str(error)))

        new_thread(work)

    def begin_work(self, name: str, cancel: Callable[[], None]) -> None:
        """Note how to cancel some work. Earlier work of that name is cancelled now."""
        self._work.pop(name, lambda: None)()
        self._work[name] = cancel

    def stop_work(self) -> None:
        while self._work:
            self._work.popitem()[1]()

    def announce(self, text: str) -> None:
        """Have a screen reader say something, wherever the focus is."""
        for window in QGuiApplication.topLevelWindows()[:1]:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))


def answering(action: Callable[P, object]) -> Callable[P, str]:
    """Makes a slot return what was wrong, as a sentence, or else nothing."""

    @wraps(action)
    def attempt(*arguments: P.args, **keywords: P.kwargs) -> str:
        try:
            action(*arguments, **keywords)
        except NoughtsError as error:
            return sentence(error)
        return ""

    return attempt
