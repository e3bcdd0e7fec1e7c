"""Levels 0 to 4. On up to 16 cells each is perfect play, with blunders made on purpose.

Larger boards are in `large_board_levels`.
"""

from random import Random

from noughts.engine import Budget, OutOfBudgetError, is_always_solved, solver_for
from noughts.i18n import Message
from noughts.players import large_board_levels, variant_tactics
from noughts.players.base_opponent import Opponent, uniform
from noughts.rules import Game, State

_STRONGEST = Message("level-strongest", "strongest")
_ABOUT_ON_LARGE_BOARDS = (
    Message("about-level0-large", "Follows its own plan, and often misses a win or a block"),
    Message("about-level1-large", "Takes a win, but may overlook your threats"),
    Message("about-level2-large", "Wins and blocks, and looks a move ahead"),
    Message("about-level3-large", "Looks a few moves ahead"),
    Message("about-level4-large", "Searches as deeply as it can in a second"),
)
_ABOUT_WITHOUT_FORKS = {
    2: Message("about-level2-traps", "Wins and blocks, but often walks into a trap"),
    3: Message("about-level3-traps", "Walks into a trap now and then"),
}


class Level(Opponent):
    def __init__(
        self, number: int, name: Message, about: Message, blunder_rates: tuple[float, float]
    ) -> None:
        """A blunder is a move that the level can see, with a worse result than the best has.

        `blunder_rates` say how often it blunders where it could: as X, and as O. X's rate is high
        only so that X loses often enough, so a win is let go at the lower of the two.
        """
        super().__init__(f"level{number}", name, about)
        self.number = number
        self._blunder_rates = dict(zip("XO", blunder_rates, strict=True))

    def name(self, game: Game) -> Message:
        return _STRONGEST if self.number == 4 and not is_always_solved(game) else self._name

    def about(self, game: Game) -> Message:
        if not is_always_solved(game):
            return _ABOUT_ON_LARGE_BOARDS[self.number]
        if not variant_tactics.tactics_for(game).has_forks:
            return _ABOUT_WITHOUT_FORKS.get(self.number, self._about)
        return self._about

    def uses_all_its_time(self, game: Game) -> bool:
        return self.number == 4 and not is_always_solved(game)

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        if is_always_solved(state.game):
            return super().choose(state, rng, budget)
        return large_board_levels.choose(self.number, state, rng, budget)

    def _opening_budget(self, budget: Budget) -> Budget:
        if self.number < 4:
            return super()._opening_budget(budget)
        return budget if budget.limited else budget.part(seconds=self.usual_seconds)

    def move_probabilities(self, state: State, budget: Budget) -> dict[int, float]:
        rates, careful = self._blunder_rates, variant_tactics.careful_moves(state)
        try:
            solver = solver_for(state, budget.untimed())
            result, plies = solver.value()
            rate = min(rates.values()) if result == "win" else rates[state.turn]
            # In a lost game every move may lose equally fast, but a person would still block.
            best = [cell for cell in careful if solver.achieves(cell, result, plies)]
            seen = variant_tactics.moves_seen(self.number, state) if rate else []
            blunders = [cell for cell in seen if solver.result_of(cell) != result]
        except OutOfBudgetError:  # it was cancelled, or given a limit on nodes
            return uniform(careful)
        if not blunders:
            return uniform(best)
        return uniform(best, 1 - rate) | uniform(blunders, rate)


# The rates are the ones at which a flawless player wins 80, 60, 40 and 20 per cent of 3x3 games.
# benchmarks/levels.py finds them, and prints what each level yields.
LEVELS = (
    Level(
        0,
        Message("level-beginner", "beginner"),
        Message("about-level0", "Often misses a win or a block"),
        (0.641, 0.379),
    ),
    Level(
        1,
        Message("level-easy", "easy"),
        Message("about-level1", "Takes a win, but may forget to block"),
        (0.417, 0.235),
    ),
    Level(
        2,
        Message("level-medium", "medium"),
        Message("about-level2", "Wins and blocks, but often overlooks a fork"),
        (0.816, 0.276),
    ),
    Level(
        3,
        Message("level-hard", "hard"),
        Message("about-level3", "Overlooks a fork now and then"),
        (0.367, 0.128),
    ),
    Level(
        4,
        Message("level-perfect", "perfect"),
        Message("about-level4", "Never makes a mistake"),
        (0, 0),
    ),
)
