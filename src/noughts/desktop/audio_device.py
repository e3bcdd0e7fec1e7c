"""Opens the system's audio output. Importing this module loads miniaudio, which is slow."""

import ctypes
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cache

import miniaudio

from noughts.theme.sounds import SAMPLE_RATE

BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("JACK", "NULL")]
"""JACK complains on standard error wherever its server is not running."""
_PERIOD_MS = 30

_IGNORE_ALSA_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


@contextmanager
def playing(read: Callable[[int], bytes]) -> Iterator[None]:
    """Until the block ends, the device's own thread asks `read` for up to so many samples."""

    def stream() -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield read(count)

    if sys.platform == "linux":
        with suppress(OSError):  # Without ALSA there is nothing to silence.
            _alsa().snd_lib_error_set_handler(_IGNORE_ALSA_ERROR)
    with miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_PERIOD_MS,
        backends=BACKENDS,
        app_name="Noughts",
    ) as device:
        samples = stream()
        next(samples)
        device.start(samples)
        yield


@cache
def _alsa() -> ctypes.CDLL:
    """Left to itself, it prints dozens of lines on a machine with no sound card."""
    return ctypes.CDLL("libasound.so.2")
