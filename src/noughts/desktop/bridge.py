"""Carries commands from QML to the controllers, and their views back, both as JSON.

Each view becomes a property of the singleton App.qml. No binding ever calls into Python, so drawing
never waits for a thread that is searching.
"""

from collections.abc import Callable

from PySide6.QtCore import Q_ARG, QMetaObject, QObject, QUrl, Slot
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication

from noughts.i18n import Message, NoughtsError, sentence
from noughts.protocol import codec
from noughts.protocol.base import Command, Failure, Notice, Refusal, View
from noughts.protocol.commands import decode_command
from noughts.protocol.history import ExportReport
from noughts.protocol.play import ConnectionEnded


class Bridge(QObject):
    def __init__(self, app: QObject, handle: Callable[[Command], None]) -> None:
        super().__init__()
        self._app, self._handle = app, handle
        app.setProperty("bridge", self)

    # To QML

    def publish(self, view: View) -> None:
        self._call("receive", codec.encode(view))
        match view:
            case Refusal(cause):
                self._refuse(cause)
            case Notice(message) | Failure(message) | ExportReport(message):
                self.notify(message)
            case ConnectionEnded(cause, last_seen) if last_seen:
                self.notify(cause)
            case ConnectionEnded(cause):
                self._call("failToJoin", sentence(cause))
            case _ if view.announcement:
                _announce(view.announcement)

    def notify(self, message: Message) -> None:
        """Show a passing notice."""
        self._call("notify", sentence(message))
        _announce(message)

    def forget_user(self) -> None:
        """Take everything of the last user's off every page."""
        QMetaObject.invokeMethod(self._app, "forgetUser")

    def _refuse(self, cause: Message) -> None:
        self._call("refuse", sentence(cause))
        _announce(cause)

    def _call(self, function: str, argument: str) -> None:
        QMetaObject.invokeMethod(self._app, function, Q_ARG(str, argument))

    # From QML

    @Slot(str, result=str)
    def request(self, command: str) -> str:
        """Returns why the command was refused, as a sentence; or nothing, if it was not."""
        try:
            self._handle(decode_command(command))
        except NoughtsError as error:
            return sentence(error.message)
        return ""

    @Slot(str, result=bool)
    def send(self, command: str) -> bool:
        """Returns whether the command was taken. If it was not, a notice says why."""
        try:
            self._handle(decode_command(command))
        except NoughtsError as error:
            self._refuse(error.message)
            return False
        return True

    @Slot(QUrl, result=str)
    def path_of(self, file: QUrl) -> str:
        return file.toLocalFile()

    @Slot(str)
    def copy_link(self, link: str) -> None:
        QGuiApplication.clipboard().setText(link)
        self.notify(Message("link-copied", "the link is copied"))


def _announce(message: Message) -> None:
    """Have a screen reader say something, wherever the focus is."""
    for window in QGuiApplication.topLevelWindows()[:1]:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, sentence(message)))
