"""The short sounds that the window and the browser page share, made from sine waves.

Each is a few notes of one instrument, which is much like a marimba.
"""

import io
import math
import wave
from array import array
from functools import cache
from typing import NamedTuple

SAMPLE_RATE = 24_000

_FULL_SCALE = 32_767
_LOUDNESS = 0.11
"""The root mean square of each sound's loudest stretch, as a share of full scale."""
_LOUDNESS_SECONDS = 0.1
"""The length of that stretch. The ear averages over about this long."""
_ATTACK_SECONDS = 0.006
_TIME_CONSTANTS = 4.5
"""How many times a note's fundamental falls by a factor of e before the note ends."""
_HARMONICS = {1: 1.0, 2: 0.22, 4: 0.07}
"""By multiple of the fundamental, its strength at the start. The higher ones fade sooner."""

# Pitches, in hertz. A phone's speaker gives little below these.
_G4, _A4, _C5, _D5, _E5, _G5, _A5, _C6 = 392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5


class _Note(NamedTuple):
    pitch: float
    start: float
    seconds: float
    strength: float = 1.0


_TUNES = {
    "move": [_Note(_C5, 0, 0.16)],
    "threat": [_Note(_C5, 0, 0.16, 0.8), _Note(_G5, 0.085, 0.3)],
    "win": [
        _Note(_C5, 0, 0.35, 0.8),
        _Note(_E5, 0.11, 0.35, 0.8),
        _Note(_G5, 0.22, 0.35, 0.8),
        _Note(_C6, 0.36, 0.85, 0.7),
        _Note(_E5, 0.36, 0.85, 0.4),
        _Note(_C5, 0.36, 0.85, 0.4),
    ],
    "loss": [_Note(_C5, 0, 0.4), _Note(_A4, 0.17, 0.4, 0.85), _Note(_G4, 0.34, 0.6, 0.7)],
    "draw": [_Note(_D5, 0, 0.4), _Note(_D5, 0.2, 0.6, 0.6), _Note(_G4, 0.2, 0.6, 0.6)],
    "low-time": [_Note(_A5, start, 0.12) for start in (0, 0.16, 0.32)],
}
SOUNDS = tuple(_TUNES)


@cache
def samples(name: str) -> bytes:
    """One channel of signed 16-bit samples, in this machine's byte order."""
    signal = _mix(_TUNES[name])
    gain = _FULL_SCALE * _LOUDNESS / _loudness(signal)
    return array("h", (round(value * gain) for value in signal)).tobytes()


def wav(name: str) -> bytes:
    """The sound as a WAV file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(SAMPLE_RATE)
        writer.writeframes(samples(name))
    return file.getvalue()


def _mix(notes: list[_Note]) -> list[float]:
    signal = [0.0] * max(_count(note.start) + _count(note.seconds) for note in notes)
    for note in notes:
        first = _count(note.start)
        for index in range(_count(note.seconds)):
            signal[first + index] += _value_of(note, index / SAMPLE_RATE)
    return signal


def _value_of(note: _Note, time: float) -> float:
    """A note swells from nothing and fades to nothing, since a step would be heard as a click."""
    progress = time / note.seconds
    attack = math.sin(math.pi / 2 * min(1, time / _ATTACK_SECONDS)) ** 2
    release = 1 - progress**4
    decay, phase = math.exp(-_TIME_CONSTANTS * progress), math.tau * note.pitch * time
    tone = sum(
        strength * decay**multiple * math.sin(multiple * phase)
        for multiple, strength in _HARMONICS.items()
    )
    return note.strength * attack * release * tone


def _loudness(signal: list[float]) -> float:
    length = _count(_LOUDNESS_SECONDS)
    stretches = (signal[start : start + length] for start in range(0, len(signal), length // 10))
    return max(math.hypot(*stretch) for stretch in stretches) / math.sqrt(length)


def _count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)
