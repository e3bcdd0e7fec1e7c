"""What the rest of the program may ask of a computer player."""

from collections.abc import Sequence
from random import Random

from noughts.engine import Budget
from noughts.i18n import NoughtsError
from noughts.rules import Game, Side, State


class OpponentError(NoughtsError):
    """There is no such opponent, or it does not play this game."""


class ForfeitError(NoughtsError):
    """A bot failed to give a legal move. The message tells its author why."""


class Opponent:
    """For ours, apart from MENACE, a choice depends on the position and the generator alone."""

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

    def move_probabilities(self, state: State, budget: Budget) -> dict[int, float]:
        """The chance of each move that it might make in an unfinished position.

        It answers even when the budget runs out. One that cannot say overrides `choose`.
        """
        raise NotImplementedError

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        odds = self.move_probabilities(state, budget)
        return rng.choices(list(odds), list(odds.values()))[0]

    def follow(self, moves: Sequence[int]) -> None:
        """In a duel, hear the moves so far before choosing: for a peer that keeps its own game."""

    def finished(self, moves: Sequence[int], side: Side, winner: Side | None) -> None:
        """Hear how a game went."""

    def close(self) -> None:
        """Let go of any process. It may be asked to choose again."""


def evenly(cells: list[int], total: float = 1.0) -> dict[int, float]:
    return {cell: total / len(cells) for cell in cells}
