"""Qt's event loop, in the shape that controllers need."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimerEvent, Signal, Slot

from noughts.app.event_loop import Timer


class QtLoop(QObject):
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._callbacks: dict[int, Callable[[], object]] = {}
        self._closed = False
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def time(self) -> float:
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer:
        timer = _Timer(self, callback)
        timer.number = self.startTimer(round(delay * 1000), Qt.TimerType.PreciseTimer)
        self._callbacks[timer.number] = timer.fire
        return timer

    def call_soon_threadsafe(self, callback: Callable[[], object], /) -> None:
        if not self._closed:
            self._posted.emit(callback)

    def close(self) -> None:
        self._closed = True
        for number in list(self._callbacks):
            self.forget(number)

    def forget(self, number: int) -> None:
        if self._callbacks.pop(number, None):
            self.killTimer(number)

    def timerEvent(self, event: QTimerEvent) -> None:  # noqa: N802
        self._callbacks[event.timerId()]()

    @Slot(object)
    def _call(self, callback: Callable[[], object]) -> None:
        if not self._closed:
            callback()


class _Timer:
    def __init__(self, loop: QtLoop, callback: Callable[[], object]) -> None:
        self._loop, self._callback = loop, callback
        self.number = 0

    def fire(self) -> None:
        self.cancel()
        self._callback()

    def cancel(self) -> None:
        self._loop.forget(self.number)
        self.number = 0  # Qt gives the number to the next timer
