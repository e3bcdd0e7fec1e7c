"""Levels 0 to 4: perfect play, with slips made on purpose."""

from collections.abc import Callable

from noughts.engine import Budget, OutOfBudgetError, Solver
from noughts.players import tactics
from noughts.players.opponent import Opponent, evenly
from noughts.rules import Game, State

MOST_CELLS = 16


class Level(Opponent):
    def __init__(
        self,
        number: int,
        name: str,
        about: str,
        in_sight: Callable[[State], list[int]],
        slip_rates: tuple[float, float],
    ) -> None:
        """A slip is one of the moves `in_sight` that gives a worse result than the best would.

        `slip_rates` say how often it slips where it could: as the starter, and as the other side.
        The starter's is high only so that it loses enough, so a win is let go at the lower rate.
        """
        super().__init__(f"level{number}", name, about)
        self.number = number
        self.in_sight = in_sight
        self._slip_rates = slip_rates

    def refusal(self, game: Game) -> str:
        if game.size > MOST_CELLS:
            return f"levels play boards of up to {MOST_CELLS} cells, and {game.key} has {game.size}"
        return ""

    def odds(self, state: State, budget: Budget) -> dict[int, float]:
        try:
            solver = Solver(state, budget)
            result, plies = solver.value()
            rate = min(self._slip_rates) if result == "win" else self._slip_rates[state.ply % 2]
            # In a lost game every move may be as slow as any other; a person would still block.
            best = [cell for cell in tactics.careful(state) if solver.keeps(cell, result, plies)]
            seen = self.in_sight(state) if rate else []
            worse = [cell for cell in seen if solver.result_of(cell) != result]
        except OutOfBudgetError:
            return evenly(tactics.careful(state))
        return evenly(best, 1 - rate) | evenly(worse, rate) if worse else evenly(best)


def _anything(state: State) -> list[int]:
    return state.moves


def _a_win_if_any(state: State) -> list[int]:
    return (not state.game.line_loses and tactics.wins(state)) or state.moves


# The rates are the ones at which a flawless player wins 80, 60, 40 and 20 per cent of 3x3 games.
# benchmarks/levels.py finds them, and prints what each level yields.
LEVELS = (
    Level(0, "beginner", "Often misses a win or a block", _anything, (0.641, 0.379)),
    Level(1, "easy", "Takes a win, but may forget to block", _a_win_if_any, (0.417, 0.235)),
    Level(
        2, "medium", "Wins and blocks, but often overlooks a fork", tactics.careful, (0.816, 0.276)
    ),
    Level(3, "hard", "Overlooks a fork now and then", tactics.careful, (0.367, 0.128)),
    Level(4, "perfect", "Never makes a mistake", tactics.careful, (0, 0)),
)
