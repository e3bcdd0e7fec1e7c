"""What players choose before a game, in any front end."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, get_args

from noughts.i18n import NoughtsError
from noughts.match import Record, Seat, TimeControl, check_marks
from noughts.players import DEFAULT, Opponent, opponent_for
from noughts.rules import Game, game_for

First = Literal["me", "other", "random"]
FIRSTS: tuple[First, ...] = get_args(First)

COMPUTER = "Computer"


@dataclass(frozen=True, slots=True)
class GameSettings:
    game: Game
    players: int = 1
    """How many people. They take the first seats."""
    opponents: tuple[Opponent, ...] = ()
    """One for both of the computer's seats, or one for each. None gives the game's default."""
    first: First = "random"
    marks: tuple[str, str] = ("X", "O")
    control: TimeControl | None = None

    @classmethod
    def read(cls, form: Mapping[str, Any]) -> "GameSettings":
        """From a form that anyone may have filled in. What it leaves out takes its default."""
        form = cls(game_for("3x3")).form() | dict(form)
        players, first, marks, names = (form[k] for k in ("players", "first", "marks", "opponents"))
        if players not in (0, 1, 2) or first not in FIRSTS:
            raise NoughtsError("there can be 0, 1 or 2 players, and me, other or random can start")
        if not isinstance(marks, list) or not isinstance(names, list) or len(names) > 2:
            raise NoughtsError("give the marks and the opponents as lists of one for each seat")
        choices = cls(
            game_for(str(form["game"])),
            int(players),
            tuple(map(opponent_for, names)),
            first,
            check_marks([str(mark).strip() for mark in marks]),
            TimeControl.read(str(form["clock"])) if form["clock"] else None,
        )
        choices.record(Random())
        return choices

    def form(self) -> dict[str, Any]:
        return {
            "game": self.game.key,
            "players": self.players,
            "opponents": [opponent.key for opponent in self.opponents],
            "first": self.first,
            "marks": list(self.marks),
            "clock": str(self.control or ""),
        }

    def record(self, rng: Random) -> Record:
        """The game about to begin. Raises OpponentError if an opponent does not play it."""
        opponents = self.opponents or (DEFAULT,)

        def seat(index: int, opponent: Opponent) -> Seat:
            if index < self.players:
                return Seat(self.marks[index])
            opponent.check_plays(self.game)
            return Seat(self.marks[index], COMPUTER, opponent.key)

        starter = rng.randrange(2) if self.first == "random" else FIRSTS.index(self.first)
        seats = seat(0, opponents[0]), seat(1, opponents[-1])
        return Record(self.game, seats, starter, self.control)
