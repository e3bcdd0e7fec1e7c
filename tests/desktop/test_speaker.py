"""The window's sound, through miniaudio's null backend, which plays to nowhere in real time."""

import os
import subprocess
import sys
import threading
from array import array
from types import SimpleNamespace

import miniaudio
import pytest

from noughts.desktop import audio_device, speaker
from noughts.desktop.speaker import Mixer, Speaker
from noughts.theme.sounds import samples


class NullOutput:
    """Keeps what each device was given to play."""

    def __init__(self):
        self.played, self.threads, self.closed = [], set(), threading.Semaphore(0)

    def device(self, **options):
        output, chunks = self, []

        class Device(miniaudio.PlaybackDevice):
            def start(self, stream):
                def copy():
                    count = yield b""
                    while True:
                        chunks.append(stream.send(count))
                        count = yield chunks[-1]

                copier = copy()
                next(copier)
                super().start(copier)

            def __exit__(self, *error):
                super().__exit__(*error)
                output.played.append(b"".join(chunks))
                output.closed.release()

        self.threads.add(threading.current_thread())
        return Device(**options | {"backends": [miniaudio.Backend.NULL]})


@pytest.fixture
def output(monkeypatch):
    output = NullOutput()
    monkeypatch.delenv("NOUGHTS_NO_SOUND")
    monkeypatch.setattr(audio_device, "miniaudio", SimpleNamespace(PlaybackDevice=output.device))
    monkeypatch.setattr(speaker, "LATEST_SECONDS", 60)
    return output


def test_a_device_gets_the_samples_closes_when_idle_and_opens_again(output, monkeypatch):
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 1.5)
    player = Speaker()
    for sound in ("move", "threat"):
        player.play(sound)
        assert output.closed.acquire(timeout=30)
    player.close()
    assert output.played == [samples("move"), samples("threat")]
    assert threading.current_thread() not in output.threads


def test_closing_does_not_wait_for_the_device_to_be_idle(output, monkeypatch):
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 600)
    player = Speaker()
    player.play("win")
    while not output.threads:
        threading.Event().wait(0.01)
    player.close()
    assert output.closed.acquire(timeout=30)


def test_the_environment_can_forbid_all_sound(output, monkeypatch):
    monkeypatch.setenv("NOUGHTS_NO_SOUND", "1")
    threads = set(threading.enumerate())
    Speaker().play("win")
    assert set(threading.enumerate()) <= threads


def test_sounds_that_overlap_are_added_and_never_wrap_round():
    mixer = Mixer()
    mixer.add(array("h", [1, 2, 30_000, 4]).tobytes())
    assert list(array("h", mixer.read(1))) == [1]
    mixer.add(array("h", [10, 30_000]).tobytes())
    mixer.add(array("h", [0, 0, 0, 7]).tobytes())
    assert list(array("h", mixer.read(9))) == [12, 32_767, 4, 7]
    assert mixer.read(9) == b""


NO_SOUND_CARD = """
import miniaudio
from noughts.desktop import audio_device
audio_device.BACKENDS = [miniaudio.Backend.ALSA]
"""
NO_LIBRARY = "import sys; sys.modules['miniaudio'] = None"
PLAY = """
from noughts.desktop.speaker import Speaker
import threading, time
speaker = Speaker()
speaker.play("move")
time.sleep(0.5)
assert "speaker" in [thread.name for thread in threading.enumerate()]
speaker.close()
"""


@pytest.mark.parametrize("fault", [NO_SOUND_CARD, NO_LIBRARY], ids=["no card", "no library"])
def test_without_sound_nothing_is_printed(fault, tmp_path):
    (tmp_path / "alsa.conf").touch()
    env = os.environ | {"NOUGHTS_NO_SOUND": "", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    done = subprocess.run([sys.executable, "-c", fault + PLAY], env=env, capture_output=True)
    assert done.stderr == b""
    assert done.returncode == 0
