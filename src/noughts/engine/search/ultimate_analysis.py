"""Runs Ultimate's tree search, and reads the best moves from its tree."""

import math
from array import array
from collections.abc import Iterator

from noughts.engine import scores
from noughts.engine.budget import Budget, OutOfBudgetError
from noughts.engine.evaluation.ultimate_network import UltimateNetwork
from noughts.engine.search.analysis import SCORE_PER_LOG_ODDS, Analysis, AnalysisOptions, Candidate
from noughts.engine.search.ultimate_puct import UltimatePuct
from noughts.engine.search.ultimate_tree import (
    CERTAIN,
    DRAWN,
    EXCLUDED,
    UNPROVEN,
    WON,
    Branch,
    UltimateTree,
)
from noughts.rules import State

# The search runs in rounds, each as long as all before it, within these numbers of simulations.
_SHORTEST_ROUND = 256
_LONGEST_ROUND = 16384
_MOST_VISITS = 1 << 30  # A node counts its visits in 32 bits.

# Moves are ranked by their means, less this share of a point over the square root of their visits.
_UNCERTAINTY = 0.4
_FEWEST_VISITS_IN_A_LINE = 8

# A mean's log-odds are multiplied by the first of these, plus the second times their own size: a
# small lead mostly ends in a draw, and a large one seldom does. See benchmarks/calibration.py.
_STRETCH, _STRETCH_GROWTH = 0.7, 0.8
_LEAST_SHARE = 0.0005
_VALUE_PER_SCORE = round(CERTAIN / (4 * SCORE_PER_LOG_ODDS))  # This is for an even position.


def analyse_by_tree_search(
    state: State,
    budget: Budget,
    options: AnalysisOptions,
    network: UltimateNetwork,
    tree: UltimateTree,
) -> Iterator[Analysis]:
    """An analysis whenever the work done has doubled, and a last one when the search ends."""
    search = UltimatePuct(state, budget, network, tree)
    root = _Root(state, options, tree)
    simulations, next_report = 0, _SHORTEST_ROUND
    while True:
        length = min(_LONGEST_ROUND, max(_SHORTEST_ROUND, simulations))
        try:
            if not root.search_round(search, length):
                break
        except OutOfBudgetError:
            break
        simulations += length
        if simulations >= next_report:
            next_report *= 2
            yield root.analysis()
    yield root.analysis()


class _Root:
    def __init__(self, state: State, options: AnalysisOptions, tree: UltimateTree) -> None:
        self._state, self._tree = state, tree
        moves = [cell for cell in options.moves or state.legal_moves if cell != options.excluded]
        self._top = min(options.top, len(moves))
        self._bonuses = array("i", [EXCLUDED]) * state.game.size
        for cell in moves:
            self._bonuses[cell] = options.noise(cell) * _VALUE_PER_SCORE

    def search_round(self, search: UltimatePuct, simulations: int) -> bool:
        """Search for the best move, then for the best of the rest, and so on through the top ones.

        Return whether there is more to find.
        """
        bonuses, share = self._bonuses[:], max(1, simulations // self._top)
        still_open = False
        for _ in range(self._top):
            if search.simulate(share, bonuses):
                still_open = True
            bonuses[self._ranked(bonuses)[0].cell] = EXCLUDED
        return still_open and sum(move.visits for move in self._tree.branches(0)) < _MOST_VISITS

    def analysis(self) -> Analysis:
        moves = self._ranked(self._bonuses)[: self._top]
        if not moves[0].visits:
            return Analysis((Candidate((moves[0].cell,), 0),), depth=0)
        candidates = [Candidate(self._line(move), _score(move)) for move in moves if move.visits]
        candidates.sort(key=lambda candidate: candidate.score, reverse=True)
        return Analysis(tuple(candidates), depth=len(candidates[0].line))

    def _ranked(self, bonuses: "array[int]") -> list[Branch]:
        moves = [move for move in self._tree.branches(0) if bonuses[move.cell] != EXCLUDED]
        return sorted(moves, key=lambda move: _merit(move, bonuses[move.cell]), reverse=True)

    def _line(self, move: Branch) -> tuple[int, ...]:
        line, state = [move.cell], self._state.after(move.cell)
        while replies := self._tree.branches(move.node):
            move = max(replies, key=_merit)
            if move.proof == UNPROVEN and move.visits < _FEWEST_VISITS_IN_A_LINE:
                break
            line.append(move.cell)
            state = state.after(move.cell)
        if move.proof == WON + 1:  # The tree stops short of the move that wins.
            line.append(next(cell for cell in state.legal_moves if _wins(state, cell)))
        return tuple(line)


def _wins(state: State, cell: int) -> bool:
    outcome = state.after(cell).outcome
    return outcome is not None and outcome.winner is not None


def _merit(move: Branch, bonus: int = 0) -> tuple[float, int]:
    """What moves are ranked by. The priors decide among those that have not been tried."""
    if move.proof >= WON:
        return _score(move), move.prior
    if move.proof == DRAWN:
        return 0.5, move.visits
    if not move.visits:
        return -1, move.prior
    return (move.mean + bonus) / CERTAIN - _UNCERTAINTY / math.sqrt(move.visits), move.visits


def _score(move: Branch) -> int:
    if move.proof >= WON:
        plies = 1 + move.proof - WON
        return scores.WIN - plies if plies % 2 else plies - scores.WIN
    share = max(_LEAST_SHARE, min(1 - _LEAST_SHARE, move.mean / CERTAIN))
    log_odds = math.log(share / (1 - share))
    return round(SCORE_PER_LOG_ODDS * log_odds * (_STRETCH + _STRETCH_GROWTH * abs(log_odds)))
