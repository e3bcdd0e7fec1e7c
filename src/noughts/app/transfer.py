"""Importing and exporting one account's games, with the words that report it."""

from pathlib import Path

from noughts import formats
from noughts.i18n import printable
from noughts.rules import Game, counted
from noughts.store import Games


def import_file(games: Games, path: Path, game: Game | None) -> str:
    added, known = games.add(formats.read(path, game))
    also = f"; {known} {'was' if known == 1 else 'were'} here already" if known else ""
    return f"Imported {counted(added, 'game')} from {printable(path.name)}{also}."


def export_file(games: Games, path: Path) -> str:
    written, skipped = formats.write(path, games.history(oldest_first=True))
    also = f"; left out {skipped} that SGF cannot hold, which .jsonl can" if skipped else ""
    return f"Exported {counted(written, 'game')} to {printable(path.name)}{also}."
