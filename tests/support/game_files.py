"""Reads a game file whose contents a test gives."""

from pathlib import Path

from noughts import formats
from noughts.rules import game_for

GAMES = Path(__file__).parents[1] / "formats" / "games"
"""Small files in the forms that other programs write."""


def read(folder, suffix, data, game=None):
    path = folder / f"game{suffix}"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return [entry.record for entry in formats.read(path, game and game_for(game))]
