"""The window's preferences, in a small file of their own so that it opens without the database."""

import json
import os
from contextlib import suppress
from typing import Any, TypeVar

from noughts.i18n import NO_MESSAGE, Message
from noughts.store.folder import create_private_folder, data_folder

VERSION = 1
T = TypeVar("T")


class Settings:
    """A file that is damaged, or from a newer release, is neither used nor overwritten."""

    def __init__(self) -> None:
        self._path = data_folder() / "settings.json"
        self._values: dict[str, Any] = {"version": VERSION}
        self._ours = True
        try:
            stored = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return
        except (OSError, ValueError, RecursionError):
            stored = None
        self._ours = isinstance(stored, dict) and stored.get("version") == VERSION
        if self._ours:
            self._values = stored

    @property
    def problem(self) -> Message:
        if self._ours:
            return NO_MESSAGE
        return Message(
            "settings-not-kept",
            "Settings will not be kept: {path} is damaged, or from a newer Noughts",
            path=self._path,
        )

    def get(self, name: str, default: T) -> T:
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        if self._values.get(name) == value:
            return
        self._values[name] = value
        if self._ours:
            with suppress(OSError):  # the database warns about a folder that cannot be written
                self._write()

    def _write(self) -> None:
        create_private_folder(self._path.parent)
        draft = self._path.with_suffix(f".{os.getpid()}.tmp")
        try:
            draft.touch(mode=0o600)
            draft.write_text(json.dumps(self._values, indent=1), encoding="utf-8")
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)
