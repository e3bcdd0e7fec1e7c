"""A room in the form in which it is stored. Stored data depends on every key here."""

from typing import Literal

from msgspec import Struct, field

from noughts.protocol.new_game import GameForm
from noughts.protocol.record import RecordData


class HostDetails(Struct, frozen=True):
    """What `noughts host` needs in order to take up its room again."""

    account: int
    form: GameForm
    left: bool
    """Whether the host left on purpose, and was not cut off."""


class SavedRoom(Struct, frozen=True):
    version: Literal[1, 2]
    """2 if the record has an `opening`, without which it would be misread."""
    record: RecordData
    revision: int
    earlier_winners: list[Literal[0, 1] | None] = field(name="winners")
    tokens: tuple[str, str] = field()
    last_used: float = field(name="touched")
    host: HostDetails | None = field(name="hosting", default=None)
    # The first release does not write these, and ignores them. `Match` says what they mean.
    absent_since_start: list[int] = []
    reopened: bool = False
