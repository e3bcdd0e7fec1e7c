"""Level 4 against its peers, and each level against the one below. Games run one to a core.

strength.py ultimate|qubic|gomoku   against OpenSpiel's C++ MCTS, at equal time
strength.py PATH PERCENT            Gomoku against any Gomocup engine, with the target to meet
strength.py levels
"""

import sys
from random import Random

from matches import match

from noughts.classroom.bot_game import random_opening
from noughts.engine import Budget, best_move, search_for
from noughts.players import LEVELS, Opponent
from noughts.players.external import local_opponent
from noughts.rules import Game, State

OPEN_SPIEL = {  # its name for the game, the pairs to play, and the target
    "ultimate": ("ultimate_tic_tac_toe", 100, 90),
    "qubic": ("gomoku(size=4,dims=3,connect=4)", 50, 95),
    "gomoku": ("gomoku(size=15,dims=2,connect=5)", 50, 99),
}


class Mcts(Opponent):
    """One rollout, c = 2, solver on. It follows the game from the moves in `heard`."""

    def __init__(self) -> None:
        super().__init__("mcts", "OpenSpiel", "")

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        import pyspiel

        seconds, seed = budget.seconds_left, rng.getrandbits(31)
        game = pyspiel.load_game(OPEN_SPIEL[state.game.key][0])
        theirs = game.new_initial_state()
        ultimate = state.game.key == "ultimate"  # There, its action is a board or a cell on one.
        for cell in self.heard:
            if self._choosing_a_board(theirs):
                theirs.apply_action(cell // 9)
            theirs.apply_action(cell % 9 if ultimate else cell)
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(
            game, evaluator, 2, 10**9, 1000, True, seed, False, max_wall_clock_time=seconds
        )
        best = bot.mcts_search(theirs).best_child()
        if not ultimate:
            return best.action
        if not self._choosing_a_board(theirs):
            return state.legal_moves[0] // 9 * 9 + best.action
        # One search gives the board and the cell, unless it ended before it looked inside.
        theirs.apply_action(best.action)
        return best.action * 9 + (best.best_child().action if best.children else bot.step(theirs))

    def observe_moves(self, moves: tuple[int, ...]) -> None:
        self.heard = moves

    @staticmethod
    def _choosing_a_board(theirs) -> bool:
        return theirs.action_to_string(theirs.legal_actions()[0]).startswith("Choose")


def even_opening(game: Game, rng: Random) -> list[int]:
    """Three stones that leave neither side far ahead; the starter's edge would decide the rest."""
    inner = [15 * row + column for row in range(2, 13) for column in range(2, 13)]
    while True:
        cells = rng.sample(inner, 3)
        search = search_for(
            game.start.play(*(game.cell_names[c] for c in cells)), Budget(nodes=20_000)
        )
        if abs(best_move(search, search.moves())[1]) <= 120:
            return cells


def opening(game: Game, rng: Random) -> list[int]:
    return even_opening(game, rng) if game.key == "gomoku" else random_opening(game, rng)


def main(what: str, target: str = "50") -> None:
    if what == "levels":
        for key in ("ultimate", "qubic", "gomoku", "9x9", "5x5-misere"):
            for level in range(1, 5):
                pairs, seconds = (15, 0.2) if level == 4 else (100, 10)
                match(key, [LEVELS[level], LEVELS[level - 1]], pairs, seconds, 60, opening)
    elif what in OPEN_SPIEL:
        _, pairs, percent = OPEN_SPIEL[what]
        match(what, [LEVELS[4], Mcts()], pairs, 0.05, percent, opening)
    else:
        match("gomoku", [LEVELS[4], local_opponent(what)], 50, 0.2, int(target), opening)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
