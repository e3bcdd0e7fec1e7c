"""The data folder, and the files in it."""

import os
import sys
from contextlib import suppress
from pathlib import Path

MAIN_DATABASE = "noughts.db"
ROOMS_DATABASE = "rooms.db"
TOURNAMENTS_DATABASE = "tournaments.db"
SETTINGS_FILE = "settings.json"
PRIVATE_FILE_MODE = 0o600
_PRIVATE_FOLDER_MODE = 0o700


def data_folder() -> Path:
    if home := os.environ.get("NOUGHTS_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("noughts", appauthor=False)


def create_private_folder(folder: Path) -> None:
    """Create the folder if it is missing, for this user of the system alone."""
    folder.mkdir(mode=_PRIVATE_FOLDER_MODE, parents=True, exist_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    """Even after a power cut, the file is either as it was or whole."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.touch(mode=PRIVATE_FILE_MODE)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _flush_to_disk(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def salvage_copy_path(database: Path, number: int) -> Path:
    """Where `noughts salvage` keeps a database that it has replaced."""
    return database.with_stem(f"{database.stem}-before-salvage-{number}")


def salvage_copies(folder: Path) -> list[Path]:
    return sorted(folder.glob("*-before-salvage-*.db"))
