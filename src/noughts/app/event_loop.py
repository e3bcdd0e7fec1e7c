"""The three methods that controllers need of an event loop. asyncio's loop fits as it is."""

import queue
import time
from collections.abc import Callable
from typing import Protocol

_LONGEST_WAIT = 0.25  # on Windows, Ctrl-C is not noticed during a wait


class Timer(Protocol):
    def cancel(self) -> None: ...


class EventLoop(Protocol):
    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer: ...

    def call_soon_threadsafe(self, callback: Callable[[], object], /) -> object: ...


class SimpleLoop:
    """For the terminal, where importing asyncio would take longer than the rest of the start."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._timers: list[_Timer] = []
        self._stopped = False

    def time(self) -> float:
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer:
        self._timers.append(_Timer(self.time() + delay, callback, self._timers))
        return self._timers[-1]

    def call_soon_threadsafe(self, callback: Callable[[], object], /) -> None:
        self._calls.put(callback)

    def run_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.step()

    def stop(self) -> None:
        self._stopped = True

    def run(self) -> None:
        self.run_until(lambda: self._stopped)

    def step(self) -> None:
        """Make the next call, if one is due within a moment."""
        timer = min(self._timers, key=lambda timer: timer.due, default=None)
        wait = timer.due - self.time() if timer else _LONGEST_WAIT
        if timer and wait <= 0:
            timer.cancel()
            timer.callback()
            return
        try:
            callback = self._calls.get(timeout=min(wait, _LONGEST_WAIT))
        except queue.Empty:
            return
        callback()


class _Timer:
    def __init__(self, due: float, callback: Callable[[], object], pending: list["_Timer"]) -> None:
        self.due = due
        self.callback = callback
        self._pending = pending

    def cancel(self) -> None:
        if self in self._pending:
            self._pending.remove(self)
