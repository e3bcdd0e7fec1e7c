"""The profiles that have seats in a room, their wishes for a rating, and their games to record."""

from msgspec.structs import replace

from noughts.app.play.game_connection import RATED, UNRATED
from noughts.app.play.rating_status import rating_status
from noughts.i18n import Message
from noughts.match import SEATS, Record, SeatIndex, other_seat, to_data
from noughts.server.saved_room import LastResult, SavedProfiles, SeatedProfile, UnrecordedGame
from noughts.store import GUEST, Account

_MOST_UNRECORDED = 100
"""If the histories cannot be written for so many games, the oldest is given up."""


class RoomProfiles:
    """A game is rated if both seats are profiles', and each wanted that at its own first move."""

    def __init__(self, saved: SavedProfiles) -> None:
        self.seats = list(saved.seats)
        """None for a seat that is free, or that a client of protocol 1 has."""
        self.listed = saved.listed
        self.unrecorded = list(saved.unrecorded)
        """They are saved with the room, so that a killed server loses none."""
        self._last_result = saved.last_result

    def to_saved(self) -> SavedProfiles:
        seats = self.seats[0], self.seats[1]
        return SavedProfiles(seats, self.listed, self._last_result, tuple(self.unrecorded))

    # Seats

    @property
    def accounts(self) -> list[int]:
        return [profile.account for profile in self.seats if profile]

    def seat_of(self, account: int) -> SeatIndex | None:
        return next((seat for seat in SEATS if self._account_at(seat) == account), None)

    def seat(self, seat: SeatIndex, user: Account, seats_own_mark: str = "") -> None:
        """A profile that has the seat already only takes its present picture."""
        if seated := self.seats[seat]:
            self.seats[seat] = replace(seated, picture=user.picture)
        else:
            self.seats[seat] = SeatedProfile(user.id, user.picture, False, seats_own_mark)

    def vacate(self, seat: int) -> None:
        self.seats[seat] = None

    def picture(self, seat: int) -> str:
        profile = self.seats[seat]
        return profile.picture if profile else GUEST.picture

    # Rating

    def wants_rated(self, seat: int) -> bool:
        profile = self.seats[seat]
        return profile is not None and profile.wants_rated

    def may_choose_rated(self, seat: SeatIndex, record: Record) -> bool:
        """A wish that changes after the end is for the next game."""
        return bool(record.ending) or not record.has_step_by([seat])

    def set_wish(self, seat: SeatIndex, *, rated: bool) -> None:
        if profile := self.seats[seat]:
            self.seats[seat] = replace(profile, wants_rated=rated)

    def rating_status(
        self, record: Record, seat: SeatIndex | None, *, seat_free: bool = False
    ) -> Message:
        """Whether the game counts and why, for the player in a seat or for a spectator."""
        if seat is None:
            return RATED if self.rating_status(record, 0) == RATED else UNRATED
        other, wishes = other_seat(seat), self._wishes_for(record)
        player = record.label_of(other)
        if not all(self.seats):
            if not wishes[seat]:
                return UNRATED
            if seat_free and not record.moves:
                return Message("rated-if-agreed", "Rated if the other player agrees")
            return Message(
                "unrated-no-profile", "Unrated, because the other player has no profile here"
            )
        if not any(wishes):
            return Message("unrated-unasked", "Unrated, because neither player asked for a rating")
        if not wishes[seat]:
            if not record.ending and self.may_choose_rated(seat, record):
                return Message(
                    "rated-if-you-agree",
                    "{player} would like a rated game. You can agree before your first move",
                    player=player,
                )
            return Message("unrated-by-you", "Unrated, because you did not agree to a rating")
        if not wishes[other]:
            if not record.ending and self.may_choose_rated(other, record):
                return Message("rated-if-other-agrees", "Rated if {player} agrees", player=player)
            return Message(
                "unrated-by-other", "Unrated, because {player} did not agree", player=player
            )
        if record.ending and not all(record.has_step_by([each]) for each in SEATS):
            return Message("unrated-too-short", "Unrated, because a player had not yet moved")
        return rating_status(record, seat, two_accounts=True)

    # Games to record

    def note_game(self, record: Record) -> None:
        """It is given every change of the room's game."""
        if record.ending and not (self._last_result and self._last_result.uid == record.uid):
            self._last_result = LastResult(record.uid, self._wishes_for(record))
            self._add_unrecorded(record, rated=self.rating_status(record, 0) == RATED)

    def note_closing(self, record: Record) -> None:
        """A game that the room's end cuts short is kept as unfinished."""
        if not record.ending:
            self._add_unrecorded(record, rated=False)

    def note_recorded(self, game: UnrecordedGame) -> None:
        self.unrecorded = [other for other in self.unrecorded if other is not game]

    def _add_unrecorded(self, record: Record, *, rated: bool) -> None:
        if not record.moves or not self.accounts:
            return
        for seat in SEATS:
            if self.seats[seat]:  # its name is looked up later, since the profile may be erased
                record = record.with_name(seat, "")
        game = UnrecordedGame(to_data(record), (self._account_at(0), self._account_at(1)), rated)
        self.unrecorded = [*self.unrecorded, game][-_MOST_UNRECORDED:]

    def _account_at(self, seat: int) -> int | None:
        profile = self.seats[seat]
        return profile.account if profile else None

    def _wishes_for(self, record: Record) -> tuple[bool, bool]:
        if self._last_result and self._last_result.uid == record.uid:
            return self._last_result.wanted_rated
        return self.wants_rated(0), self.wants_rated(1)
