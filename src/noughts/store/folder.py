"""Where the data lives."""

import os
from pathlib import Path


def data_folder() -> Path:
    if home := os.environ.get("NOUGHTS_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("noughts", appauthor=False)


def create_private_folder(folder: Path) -> None:
    """Create the folder if it is missing, for this user of the system alone."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
