"""The window opens with the preferences that the release stored, and keeps them."""

import json

from support.release.comparison import assert_kept
from support.release.installation import PROBES


def test_the_window_opens_with_the_stored_game_and_theme(release, home, visit):
    release.run_python(PROBES / "store_settings.py")
    file = home / "settings.json"
    released = json.loads(file.read_bytes())

    player = visit()
    player.expect("B to move")
    assert player.sees("Qubic")
    assert player.root.color().lightnessF() < 0.5

    player.click("Settings", "Light")
    assert_kept(released | {"theme": "light"}, json.loads(file.read_bytes()), varying=["version"])
