"""The short sounds that the window and the browser page share, made from sine waves.

Each is a few notes of one instrument, which is much like a marimba.
"""

import cmath
import io
import math
import wave
from array import array
from collections.abc import Iterator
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
_OCTAVE, _DOUBLE_OCTAVE = 0.22, 0.07
"""The strengths of a note's overtones at its start."""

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
        for index, value in enumerate(_signal_of(note), _count(note.start)):
            signal[index] += value
    return signal


def _signal_of(note: _Note) -> Iterator[float]:
    """A note swells from nothing and fades to nothing, since a step would be heard as a click.

    A fading sine wave is the imaginary part of a complex number that turns and shrinks by the same
    factor at each sample. Its square is the octave above, and fades twice as fast.
    """
    length, attack = _count(note.seconds), _count(_ATTACK_SECONDS)
    step = cmath.exp(complex(-_TIME_CONSTANTS / length, math.tau * note.pitch / SAMPLE_RATE))
    fundamental = 1 + 0j
    for index in range(length):
        octave = fundamental * fundamental
        tone = fundamental.imag + _OCTAVE * octave.imag + _DOUBLE_OCTAVE * (octave * octave).imag
        if index < attack:
            tone *= math.sin(math.pi / 2 * index / attack) ** 2
        yield note.strength * tone * (1 - (index / length) ** 4)
        fundamental *= step


def _loudness(signal: list[float]) -> float:
    length = _count(_LOUDNESS_SECONDS)
    stretches = (signal[start : start + length] for start in range(0, len(signal), length // 10))
    return max(math.hypot(*stretch) for stretch in stretches) / math.sqrt(length)


def _count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)
