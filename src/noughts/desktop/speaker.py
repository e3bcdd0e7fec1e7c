"""Plays the theme's sounds on a thread of its own, so that the window never waits for a device."""

import os
import queue
import threading
import time
from array import array
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from noughts.theme.sounds import samples

IDLE_SECONDS = 4.0
"""How long after the start of the last sound the device is closed. No sound lasts so long."""
LATEST_SECONDS = 2.0
"""A sound that has waited longer than this for the device would only confuse, and is dropped."""
_MOST_SECONDS_TO_CLOSE = 1.0
_SAMPLE_LIMIT = 32_767


class _Request(NamedTuple):
    sound: str
    made: float


class Mixer:
    """Holds the samples that are still to be played. Sounds that overlap are added together."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pending = array("h")

    def add(self, sound: bytes) -> None:
        with self._lock:
            mixed = array("h", sound)
            overlap = zip_longest(self._pending, mixed[: len(self._pending)], fillvalue=0)
            sums = [max(-_SAMPLE_LIMIT, min(_SAMPLE_LIMIT, old + new)) for old, new in overlap]
            mixed[: len(sums)] = array("h", sums)
            self._pending = mixed

    def read(self, count: int) -> bytes:
        """The next `count` samples, or as many as there are."""
        with self._lock:
            taken, self._pending = self._pending[:count], self._pending[count:]
        return taken.tobytes()


class Speaker:
    """Without a device or a working miniaudio it is silent. It tries again at each sound."""

    def __init__(self) -> None:
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def play(self, sound: str) -> None:
        if os.environ.get("NOUGHTS_NO_SOUND"):
            return
        self._requests.put(_Request(sound, time.monotonic()))
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._requests.put(None)
        if self._thread:
            self._thread.join(_MOST_SECONDS_TO_CLOSE)

    # On the speaker's thread

    def _run(self) -> None:
        while not self._closing.is_set() and (request := self._requests.get()):
            with suppress(Exception):  # A broken library or driver may raise anything.
                self._play_until_idle(request)

    def _play_until_idle(self, request: _Request | None) -> None:
        from noughts.desktop.audio_device import playing

        mixer = Mixer()
        with playing(mixer.read), suppress(queue.Empty):
            while request:
                if time.monotonic() - request.made < LATEST_SECONDS:
                    mixer.add(samples(request.sound))
                request = self._requests.get(timeout=IDLE_SECONDS)
