"""An exact prover for Renju. It finishes only short wins, and games with few free cells."""

from noughts.engine.budget import Budget
from noughts.engine.evaluation.renju_board import RenjuBoard
from noughts.engine.solver.renju_threat_search import RenjuThreatSearch
from noughts.engine.solver.threat_space_search import MOST_ATTACKER_MOVES
from noughts.rules import Side, State


class RenjuProver:
    def __init__(self, state: State, budget: Budget) -> None:
        self._search = RenjuThreatSearch(RenjuBoard(state), budget)

    def forces_win(self, state: State, side: Side, plies: int) -> bool:
        attacking = state.turn == side
        moves = (plies + 1) // 2 if attacking else plies // 2
        board = RenjuBoard(state)
        return self._search.forces_win(board, attacking, min(moves, MOST_ATTACKER_MOVES))
