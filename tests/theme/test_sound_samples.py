"""The samples of the sounds."""

import io
import math
import wave
from array import array
from itertools import pairwise
from typing import get_args

import pytest

from noughts.protocol.base import Sound
from noughts.theme.sounds import SAMPLE_RATE, SOUNDS, samples, wav

FULL_SCALE = 32_767


def signal_of(name):
    return [sample / FULL_SCALE for sample in array("h", samples(name))]


def test_there_is_a_sound_for_each_name_that_a_view_can_carry():
    assert {"", *SOUNDS} == set(get_args(Sound))


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_and_has_no_click_or_clipping(name):
    signal = signal_of(name)
    assert 0.1 < len(signal) / SAMPLE_RATE < 1.5
    assert 0.15 < max(map(abs, signal)) < 0.5
    assert max(map(abs, signal[:5] + signal[-5:])) < 0.002
    # A click is a sudden change of slope. A pure tone of 2 kHz at this level bends about as much.
    slopes = [after - before for before, after in pairwise(signal)]
    assert max(abs(after - before) for before, after in pairwise(slopes)) < 0.06


def test_the_sounds_are_within_a_decibel_of_each_other():
    def energy(signal):
        return max(math.hypot(*signal[start : start + 3000]) for start in range(0, len(signal), 99))

    energies = [energy(signal_of(name)) for name in SOUNDS]
    assert 20 * math.log10(max(energies) / min(energies)) < 1


def test_a_wav_file_holds_the_samples():
    with wave.open(io.BytesIO(wav("win"))) as file:
        assert (file.getnchannels(), file.getframerate()) == (1, SAMPLE_RATE)
        assert file.readframes(file.getnframes()) == samples("win")
