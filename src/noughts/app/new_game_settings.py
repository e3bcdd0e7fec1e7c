"""What players choose before a game, in any front end."""

from random import Random
from typing import Literal

from msgspec import Struct

from noughts.app.play.computer_seats import computer_seat
from noughts.match import (
    Record,
    Seat,
    SeatIndex,
    Swap2,
    TimeControl,
    are_reversed,
    check_marks,
    check_swap2_suits,
)
from noughts.players import DEFAULT, Opponent, opponent_for
from noughts.protocol.new_game import First, GameForm
from noughts.protocol.opening import OpeningRule
from noughts.rules import Game, game_for

_FIRST_SEATS: dict[First, SeatIndex] = {"me": 0, "other": 1}


class GameSettings(Struct, frozen=True):
    game: Game
    players: Literal[0, 1, 2] = 1
    """How many people. They take the first seats."""
    opponents: tuple[Opponent, ...] = ()
    """One for both of the computer's seats, or one for each. If empty, the default level."""
    first: First = "random"
    marks: tuple[str, str] = ("X", "O")
    time_control: TimeControl | None = None
    opening: OpeningRule = "free"
    """In Swap2, `first` says who opens, and the first of the marks is side X's."""

    @classmethod
    def from_form(cls, form: GameForm) -> "GameSettings":
        """Raises NoughtsError for a wrong value. A form can name only built-in opponents."""
        settings = cls(
            game_for(form.game),
            form.players,
            tuple(opponent_for(str(name)) for name in form.opponents),
            form.first,
            check_marks([mark.strip() for mark in form.marks]),
            TimeControl.parse(str(form.clock)) if form.clock else None,
            form.opening,
        )
        settings.check()
        return settings

    def to_form(self) -> GameForm:
        return GameForm(
            game=self.game.key,
            players=self.players,
            opponents=[opponent.key for opponent in self.opponents],
            first=self.first,
            marks=list(self.marks),
            clock=str(self.time_control or ""),
            opening=self.opening,
        )

    @property
    def adaptive(self) -> Opponent | None:
        """The user's opponent, if it is the one that follows their results."""
        chosen = self.opponents[-1] if self.players == 1 and self.opponents else None
        return chosen if chosen and chosen.follows_results else None

    def check(self) -> None:
        """Raises NoughtsError if an opponent or the opening does not go with the game."""
        self.seats()
        if self.opening == "swap2":
            check_swap2_suits(self.game)

    def seats(self) -> tuple[Seat, Seat]:
        """Raises OpponentError if an opponent does not play the game."""

        def seat(index: int, opponent: Opponent) -> Seat:
            if index < self.players:
                return Seat(self.marks[index])
            opponent.check_plays(self.game)
            return computer_seat(opponent, self.game, self.marks[index])

        opponents = self.opponents or (DEFAULT,)
        return seat(0, opponents[0]), seat(1, opponents[-1])

    def new_record(self, rng: Random) -> Record:
        """The game that is about to begin."""
        seats: tuple[SeatIndex, ...] = 0, 1
        x_seat = rng.choice(seats) if self.first == "random" else _FIRST_SEATS[self.first]
        record = Record(self.game.start, self.seats(), x_seat, self.time_control)
        if self.opening == "free":
            return record
        marks = reversed(self.marks) if are_reversed(*self.marks) else self.marks
        return record.with_opening(Swap2()).with_marks(*marks)
