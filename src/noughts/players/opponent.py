"""What the rest of the program may ask of a computer player."""

from abc import ABC, abstractmethod
from random import Random

from noughts.engine import Budget
from noughts.rules import Game, NoughtsError, State


class OpponentError(NoughtsError):
    """There is no such opponent, or it does not play this game."""


class Opponent(ABC):
    """Holds no state of its own: a choice depends on the position and the generator alone."""

    def __init__(self, key: str, name: str, about: str) -> None:
        self.key = key
        self._about = about
        self._name = name

    def name(self, game: Game) -> str:
        """What players of `game` know it as."""
        return self._name

    def about(self, game: Game) -> str:
        return self._about

    def refusal(self, game: Game) -> str:
        """Why it does not play `game`; empty if it does."""
        return ""

    def check(self, game: Game) -> None:
        if refusal := self.refusal(game):
            raise OpponentError(refusal)

    @abstractmethod
    def odds(self, state: State, budget: Budget) -> dict[int, float]:
        """The chance of each move that it might make in an unfinished position.

        It answers even when the budget runs out.
        """

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        odds = self.odds(state, budget)
        return rng.choices(list(odds), list(odds.values()))[0]


def evenly(cells: list[int], total: float = 1.0) -> dict[int, float]:
    return {cell: total / len(cells) for cell in cells}
