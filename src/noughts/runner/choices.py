"""What players choose before a game, in any front end."""

from dataclasses import dataclass
from random import Random
from typing import Literal, get_args

from noughts.match import Record, Seat, TimeControl
from noughts.players import Opponent, default_opponent
from noughts.rules import Game

First = Literal["me", "other", "random"]
FIRSTS: tuple[First, ...] = get_args(First)

COMPUTER = "Computer"


@dataclass(frozen=True, slots=True)
class Choices:
    game: Game
    players: int = 1
    """How many people. They take the first seats."""
    opponents: tuple[Opponent, ...] = ()
    """One for both of the computer's seats, or one for each. None gives the game's default."""
    first: First = "random"
    marks: tuple[str, str] = ("X", "O")
    control: TimeControl | None = None

    def record(self, rng: Random) -> Record:
        """The game about to begin. Raises OpponentError if an opponent does not play it."""
        opponents = self.opponents or (default_opponent(self.game),)

        def seat(index: int, opponent: Opponent) -> Seat:
            if index < self.players:
                return Seat(self.marks[index])
            opponent.check(self.game)
            return Seat(self.marks[index], COMPUTER, opponent.key)

        starter = rng.randrange(2) if self.first == "random" else FIRSTS.index(self.first)
        seats = seat(0, opponents[0]), seat(1, opponents[-1])
        return Record(self.game, seats, starter, self.control)
