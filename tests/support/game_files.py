"""Reads a game file whose contents a test gives."""

from noughts import formats
from noughts.rules import game_for


def read(folder, suffix, data, game=None):
    path = folder / f"game{suffix}"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return [entry.record for entry in formats.read(path, game and game_for(game))]
