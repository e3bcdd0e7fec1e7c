"""The window's preferences, in a small file of their own so that it opens without the database."""

import json
from contextlib import suppress

from msgspec import Struct, field, structs

from noughts.i18n import NO_MESSAGE, Message, NoughtsError
from noughts.protocol import codec
from noughts.protocol.new_game import GameForm
from noughts.store.folder import SETTINGS_FILE, create_private_folder, data_folder, write_atomically

VERSION = 1


class SettingValues(Struct, frozen=True, rename={"last_game": "choices"}):
    """What settings.json holds beside its version. Stored data depends on every key here."""

    theme: str = "system"
    motion: str = "full"
    """Or "reduced". A system's wish for less motion is followed either way."""
    board_style: str = "marks"
    """Or "stones", for the games whose layout allows them."""
    move_numbers: str = "hidden"
    sound: str = "on"
    last_game: GameForm = field(default_factory=GameForm)
    """From before each profile had its own. It is for those who have none yet."""


class SettingsFile:
    """A file that is damaged, or from a newer release, is neither used nor overwritten.

    In any other file, a wrong value stands for its default, and unknown keys are kept.
    """

    def __init__(self) -> None:
        self._path = data_folder() / SETTINGS_FILE
        self._stored = self._read()
        """The file's JSON object; None if the file must be left alone."""
        self._values = _valid_values(self._stored or {})

    @property
    def values(self) -> SettingValues:
        return self._values

    @property
    def problem(self) -> Message:
        if self._stored is not None:
            return NO_MESSAGE
        return Message(
            "settings-not-kept",
            "Settings will not be kept: {path} is damaged, or from a newer Noughts",
            path=self._path,
        )

    def change(self, **changes: object) -> None:
        """The names are the fields of `SettingValues`."""
        before, self._values = self._values, structs.replace(self._values, **changes)
        if self._stored is None or self._values == before:
            return
        self._stored |= codec.to_builtins(self._values)
        with suppress(OSError):  # the database warns about a folder that cannot be written
            create_private_folder(self._path.parent)
            write_atomically(self._path, json.dumps(self._stored, indent=1).encode())

    def _read(self) -> dict[str, object] | None:
        try:
            stored = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return {"version": VERSION}
        except (OSError, ValueError, RecursionError):
            return None
        return stored if isinstance(stored, dict) and stored.get("version") == VERSION else None


def _valid_values(stored: dict[str, object]) -> SettingValues:
    valid = {}
    for key, value in stored.items():
        with suppress(NoughtsError):
            codec.convert({key: value}, SettingValues)
            valid[key] = value
    return codec.convert(valid, SettingValues)
