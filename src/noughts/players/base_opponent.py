"""What the rest of the program may ask of a computer player."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Heading, Message, NoughtsError
from noughts.rules import Game, Side, State

if TYPE_CHECKING:
    from noughts.protocol.opening import ComputerTurn, OpeningTask

# The work for a turn in an opening. The limit on time is for an engine that is not compiled.
_OPENING_NODES = 30_000
_MOST_OPENING_SECONDS = 3


class OpponentError(NoughtsError):
    """There is no such opponent, or it does not play this game."""


class ForfeitError(NoughtsError):
    """A bot failed to give a legal move. The message tells its author why."""


class Opponent:
    """A built-in opponent's move depends only on the position and `rng`, unless it learns."""

    usual_seconds = 1.0
    """The longest that it thinks by itself. It gets a deadline only if its clock allows less."""
    picture = "computer"
    """The name of one of the theme's pictures."""
    follows_results = False
    """Whether it suits itself to one opponent, so that its games must be played in order."""

    def __init__(self, key: str, name: Message, about: Message = NO_MESSAGE) -> None:
        self.key = key
        self._name, self._about = name, about

    def name(self, game: Game) -> Message:
        """What players of `game` know it as."""
        return self._name

    def heading(self, game: Game) -> Message:
        """The name, for where it stands by itself."""
        return Heading(self.name(game))

    def about(self, game: Game) -> Message:
        """A line on how it plays `game`."""
        return self._about

    def why_unavailable(self, game: Game) -> Message:
        """Why it does not play `game`; empty if it does."""
        return NO_MESSAGE

    def uses_all_its_time(self, game: Game) -> bool:
        """If not, it does a small and fixed amount of work, whatever time it is given."""
        return False

    def check_plays(self, game: Game) -> None:
        if cause := self.why_unavailable(game):
            raise OpponentError(cause)

    def move_probabilities(self, state: State, budget: Budget) -> dict[int, float]:
        """The chance of each move that it might make in an unfinished position.

        It answers even when the budget runs out. An opponent that cannot give its chances
        overrides `choose` instead.
        """
        raise NotImplementedError

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        chances = self.move_probabilities(state, budget)
        return rng.choices(list(chances), list(chances.values()))[0]

    def play_opening(
        self, game: Game, stones: Sequence[int], task: OpeningTask, rng: Random, budget: Budget
    ) -> ComputerTurn:
        """Its turn in Swap2, after these stones. By default our own evaluation takes it."""
        from noughts.players import even_openings  # `import noughts` does without it

        state = game.start.states_along(stones)[-1]
        return even_openings.answer(state, task, rng, self._opening_budget(budget))

    def _opening_budget(self, budget: Budget) -> Budget:
        return budget.part(seconds=_MOST_OPENING_SECONDS, nodes=_OPENING_NODES)

    def observe_moves(self, moves: Sequence[int]) -> None:
        """Called before `choose` with the moves so far, for one that keeps its own board."""

    def observe_clock(self, left_ms: int | None) -> None:
        """Called before `choose` with what is on its clock; None in a game with no clock."""

    def observe_result(self, moves: Sequence[int], side: Side, winner: Side | None) -> None:
        """Called when a game has ended, for an opponent that learns."""

    def close(self) -> None:
        """End any process of its own. It may still be asked to choose afterwards."""


def uniform(cells: list[int], total: float = 1.0) -> dict[int, float]:
    """Shares a probability equally among some moves."""
    return {cell: total / len(cells) for cell in cells}
