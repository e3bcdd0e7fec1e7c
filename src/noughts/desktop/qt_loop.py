"""Qt's event loop, in the shape that controllers need.

It does not import `Qt`, because building that namespace takes a twentieth of the window's start.
"""

import threading
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from noughts.app.event_loop import Timer


class QtLoop(QObject):
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._thread = threading.current_thread()
        self._timers: set[_Timer] = set()
        self._closed = False
        self._posted.connect(self._call)  # Qt queues a signal that comes from another thread

    def time(self) -> float:
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer:
        return _Timer(self, delay, callback, self._timers)

    def call_soon_threadsafe(self, callback: Callable[[], object], /) -> None:
        if self._closed:
            return
        if threading.current_thread() is self._thread:
            self.call_later(0, callback)
        else:
            self._posted.emit(callback)

    def close(self) -> None:
        self._closed = True
        for timer in list(self._timers):
            timer.cancel()

    @Slot(object)
    def _call(self, callback: Callable[[], object]) -> None:
        if not self._closed:
            callback()


class _Timer(QTimer):
    def __init__(
        self, parent: QObject, delay: float, callback: Callable[[], object], running: "set[_Timer]"
    ) -> None:
        """It is a member of `running` until it fires or is cancelled."""
        super().__init__(parent)
        self._callback, self._running = callback, running
        running.add(self)
        self.setProperty("timerType", "PreciseTimer")
        self.timeout.connect(self._fire)
        self.start(round(delay * 1000))

    def cancel(self) -> None:
        if self in self._running:
            self._running.remove(self)
            self.stop()
            self.deleteLater()

    @Slot()
    def _fire(self) -> None:
        self.cancel()
        self._callback()
