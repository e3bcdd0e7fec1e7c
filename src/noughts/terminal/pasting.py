"""Reads a game that a person pastes into the terminal."""

import sys


def read_pasted_game() -> str:
    end_key = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
    print(f"Paste the game, then press Enter and {end_key}.", file=sys.stderr, flush=True)
    return sys.stdin.read()


def is_link(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))
