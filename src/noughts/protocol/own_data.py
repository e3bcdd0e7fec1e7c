"""The commands and views by which a browser's profile sees, downloads and thins out its data.

Only a session on a server takes these commands.
"""

from typing import Annotated, Literal

from msgspec import Meta

from noughts.i18n import Message
from noughts.protocol.base import Command, View

DOWNLOAD_SECONDS = 60


class OwnDataCommand(Command, frozen=True):
    """Any command of this activity."""


class ShowOwnData(OwnDataCommand, frozen=True):
    """Publish an `OwnDataView`, as each command that deletes something also does."""


class DownloadProfile(OwnDataCommand, frozen=True):
    """Publish a `DownloadReady` for a zip file of everything: the games and the progress."""


class DownloadGames(OwnDataCommand, frozen=True):
    """Publish a `DownloadReady` for a file of games."""

    game_id: int | None = None
    """None for every game that the format can hold."""
    suffix: Literal[".jsonl", ".csv", ".sgf"] = ".jsonl"
    """It names the format. `ImportGames` and `noughts import` read all but CSV."""


class DeleteGame(OwnDataCommand, frozen=True):
    """For good. A partner's history keeps the game, without this player's name.

    A `Notice` reports it, as it does each deletion. `ListGames` then shows the change.
    """

    game_id: int


class DeleteOldestGames(OwnDataCommand, frozen=True):
    """Make room for new games, for good. Those that hold a star or a present rating stay."""

    count: Annotated[int, Meta(ge=1, le=500)]


class DeleteKeptReviews(OwnDataCommand, frozen=True):
    """Make room for progress. Any game can be reviewed again."""


class OwnDataView(View, frozen=True):
    games: int
    most_games: int | None
    """None for a linked profile, which has no limits."""
    progress_percent: int | None
    """How much of the room for reviews and progress is used. None for a linked profile."""
    may_delete: bool
    """Whether this device may delete the profile, its games and its reviews."""
    kept: Message
    """What this server keeps, who can see it, and for how long."""


class DownloadReady(View, frozen=True):
    """Like a `Notice`, it tells of an event. The tab follows a link to the address at once."""

    address: str
    """A path on this server. It works once, within `DOWNLOAD_SECONDS`, and holds no token."""
    file_name: str
