"""A room in the form in which it is stored. Stored data depends on every key here."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

from noughts.protocol.new_game import GameForm
from noughts.protocol.record import RecordData


class HostDetails(Struct, frozen=True):
    """What `noughts host` needs in order to take up its room again."""

    account: int
    form: GameForm
    left: bool
    """Whether the host left on purpose, and was not cut off."""


class SeatedProfile(Struct, frozen=True):
    account: int
    picture: str
    wants_rated: bool
    seats_own_mark: str = ""
    """What the seat had before the profile brought its favourite, if it did."""


class UnrecordedGame(Struct, frozen=True):
    """A game that has yet to reach its players' histories. Their seats in it have no names."""

    record: RecordData
    accounts: tuple[int | None, int | None]
    rated: bool


class LastResult(Struct, frozen=True):
    uid: str
    wanted_rated: tuple[bool, bool]
    """Each player's wish when that game ended."""


class SavedProfiles(Struct, frozen=True):
    """`RoomProfiles` says what these mean."""

    seats: tuple[SeatedProfile | None, SeatedProfile | None] = None, None
    listed: bool = False
    last_result: LastResult | None = None
    unrecorded: tuple[UnrecordedGame, ...] = ()


class SavedRoom(Struct, frozen=True):
    version: Literal[1, 2, 3]
    """3 if it has `profiles`, and otherwise 2 if the record has an `opening`. A reader that did not
    know them would misread it."""
    record: RecordData
    revision: int
    earlier_winners: list[Literal[0, 1] | None] = field(name="winners")
    tokens: tuple[str, str] = field()
    last_used: float = field(name="touched")
    host: HostDetails | None = field(name="hosting", default=None)
    # The first release does not write these, and ignores them. `Match` says what they mean.
    absent_since_start: list[int] = []
    reopened: bool = False
    profiles: SavedProfiles | UnsetType = UNSET
