"""Levels 0 to 4: up to 16 cells, perfect play with slips made on purpose.

Larger boards are in `large_board_levels`.
"""

from random import Random

from noughts.engine import Budget, OutOfBudgetError, solver_for
from noughts.players import large_board_levels, tactics
from noughts.players.opponent import Opponent, evenly
from noughts.rules import Game, State

MOST_CELLS = 16
_ABOUT_DEEP = (
    "Follows its own plan, and often misses a win or a block",
    "Takes a win, but may overlook your threats",
    "Wins and blocks, and looks a move ahead",
    "Looks a few moves ahead",
    "Searches as deeply as it can in a second",
)


class Level(Opponent):
    def __init__(
        self,
        number: int,
        name: str,
        about: str,
        slip_rates: tuple[float, float],
    ) -> None:
        """A slip is one of the moves in sight that gives a worse result than the best would.

        `slip_rates` say how often it slips where it could: as the starter, and as the other side.
        The starter's is high only so that it loses enough, so a win is let go at the lower rate.
        """
        super().__init__(f"level{number}", name, about)
        self.number = number
        self._slip_rates = slip_rates

    def name(self, game: Game) -> str:
        return "strongest" if self.number == 4 and game.size > MOST_CELLS else self._name

    def about(self, game: Game) -> str:
        return _ABOUT_DEEP[self.number] if game.size > MOST_CELLS else self._about

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        if state.game.size <= MOST_CELLS:
            return super().choose(state, rng, budget)
        return large_board_levels.choose(self.number, state, rng, budget)

    def move_probabilities(self, state: State, budget: Budget) -> dict[int, float]:
        try:
            solver = solver_for(state, budget)
            result, plies = solver.value()
            rate = (
                min(self._slip_rates) if result == "win" else self._slip_rates[state.mark_count % 2]
            )
            # In a lost game every move may be as slow as any other; a person would still block.
            careful = tactics.careful_moves(state)
            best = [cell for cell in careful if solver.achieves(cell, result, plies)]
            seen = tactics.moves_seen(self.number, state) if rate else []
            worse = [cell for cell in seen if solver.result_of(cell) != result]
        except OutOfBudgetError:
            return evenly(tactics.careful_moves(state))
        return evenly(best, 1 - rate) | evenly(worse, rate) if worse else evenly(best)


# The rates are the ones at which a flawless player wins 80, 60, 40 and 20 per cent of 3x3 games.
# benchmarks/levels.py finds them, and prints what each level yields.
LEVELS = (
    Level(0, "beginner", "Often misses a win or a block", (0.641, 0.379)),
    Level(1, "easy", "Takes a win, but may forget to block", (0.417, 0.235)),
    Level(2, "medium", "Wins and blocks, but often overlooks a fork", (0.816, 0.276)),
    Level(3, "hard", "Overlooks a fork now and then", (0.367, 0.128)),
    Level(4, "perfect", "Never makes a mistake", (0, 0)),
)
