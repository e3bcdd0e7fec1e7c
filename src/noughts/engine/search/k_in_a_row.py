# cython: infer_types=True
"""The hand-tuned principal variation search for k in a row, on any flat board and in Qubic."""

import math
from array import array

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.engine.evaluation import threats
from noughts.engine.evaluation.pattern_board import PatternBoard
from noughts.engine.search.line_search import LineSearch
from noughts.engine.transposition_table import TranspositionTable

# Razoring and reverse futility pruning apply up to these depths, with these margins for each ply.
_RAZORING_DEPTH = 3
_RAZORING_MARGIN = 220
_FUTILITY_DEPTH = 5
_FUTILITY_MARGIN = 110

# Null-move pruning applies from this depth. It saves this many plies and a quarter of the depth.
_NULL_MOVE_DEPTH = 3
_NULL_MOVE_REDUCTION = 4

# Internal iterative reduction: from this depth, a node with no hash move loses a ply.
_NO_HASH_MOVE_DEPTH = 4

# Late move pruning: a node tries this many moves, and this many more for each ply of depth.
_MOVES_TRIED = 3
_MOVES_TRIED_PER_PLY = 2

# Late move reductions apply from this depth. They grow with the logarithms of depth and rank.
_REDUCTION_DEPTH = 2
_REDUCTION_BASE = 0.6
_REDUCTION_DIVISOR = 1.7
_REDUCTIONS = array(
    "i",
    [
        int(_REDUCTION_BASE + math.log(depth + 1) * math.log(rank + 1) / _REDUCTION_DIVISOR)
        for depth in range(32)
        for rank in range(32)
    ],
)

_HISTORY_ORDERING_SHIFT = 4  # A sixteenth of its history is added to a move's ordering score.

_HASH_MOVE_SCORE = 1_000_000  # The transposition table's move is tried first.


class KInARowSearch(LineSearch):
    def __init__(
        self, board: PatternBoard, budget: Budget, table: TranspositionTable, *, quiescence: bool
    ) -> None:
        LineSearch.__init__(self, board, budget, table, quiescence=quiescence)
        self.reductions = _REDUCTIONS  # By `32 * depth + rank`.

    def _search_choice(
        self, threatened: bool, depth: int, alpha: int, beta: int, ply: int, top: int
    ) -> int:
        # 1. The transposition table may know the answer, or at least a good move.
        score = self.table.probe(self.board.key, depth, alpha, beta, ply)
        if score != scores.NO_SCORE:
            return score
        hash_move = self.table.move

        # 2. A quiet position that is far outside a null window needs no full search.
        if beta - alpha == 1 and not threatened and -scores.DECIDED < beta < scores.DECIDED:
            score = self._prune(self._evaluate(), depth, beta, ply, top)
            if score != scores.NO_SCORE:
                return score

        # 3. Search the moves.
        if hash_move < 0 and depth >= _NO_HASH_MOVE_DEPTH:
            depth -= 1
        return self._search_moves(hash_move, threatened, depth, alpha, beta, ply, top)

    def _prune(self, estimate: int, depth: int, beta: int, ply: int, top: int) -> int:
        """The score of a null-window node whose moves need no search, or else NO_SCORE."""
        alpha = beta - 1
        # Razoring: from this far behind, only a run of fours could help.
        if depth <= _RAZORING_DEPTH and estimate + _RAZORING_MARGIN * depth <= alpha:
            return self._search(0, alpha, beta, ply, top)
        # Reverse futility pruning: the opponent is unlikely to catch up.
        if (
            depth <= _FUTILITY_DEPTH
            and estimate - _FUTILITY_MARGIN * depth >= beta
            and not self.board.count_threats(1 - self.board.turn, threats.FOUR_THREE)
        ):
            return estimate
        # Null-move pruning: the mover stays ahead even after passing.
        if depth >= _NULL_MOVE_DEPTH and estimate >= beta:
            reduced_depth = depth - _NULL_MOVE_REDUCTION - depth // 4
            self.board.null_move()
            score = -self._search(reduced_depth, -beta, -alpha, ply + 1, top)
            self.board.null_move()
            if score >= beta:
                return beta
        return scores.NO_SCORE

    def _search_moves(
        self,
        hash_move: int,
        threatened: bool,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        top: int,
    ) -> int:
        mover = self.board.turn
        end = self._list_moves(top)
        self._score_for_ordering(hash_move, top, end)
        first_alpha = alpha
        best_score = -scores.WIN
        best_move = hash_move
        for index in range(top, end):
            rank = index - top
            # Moves are left out only once one has been found that does not lose.
            may_prune = best_score > -scores.DECIDED
            if may_prune and not threatened and rank >= _MOVES_TRIED + _MOVES_TRIED_PER_PLY * depth:
                break
            square = self.stack.pop_best(index, end)
            threat = self.board.threat_at(square, mover)
            if may_prune and threat >= threats.FOUR and depth <= 0:
                continue

            # A plain answer to an open three is almost forced, so it costs no depth.
            next_depth = depth if threatened and threat < threats.OPEN_THREE else depth - 1
            if rank == 0:
                score = self._score_after(square, next_depth, alpha, beta, ply, end)
            else:
                reduction = self._reduction(rank, threat, depth, beta - first_alpha > 1)
                score = self._search_late_move(square, reduction, next_depth, alpha, beta, ply, end)
            if self.counter.stopped:
                return 0
            best_score = max(best_score, score)
            if score > alpha:
                alpha = score
                best_move = square
            if depth > 0:
                self._update_history(2 * square + mover, depth, score >= beta)
            if score >= beta:
                break
        self.table.store(self.board.key, depth, first_alpha, beta, ply, best_score, best_move)
        return best_score

    def _score_for_ordering(self, hash_move: int, top: int, end: int) -> None:
        for index in range(top, end):
            square = self.stack.moves[index]
            if square == hash_move:
                self.stack.ordering_scores[index] = _HASH_MOVE_SCORE
            else:
                history = self.history[2 * square + self.board.turn] >> _HISTORY_ORDERING_SHIFT
                self.stack.ordering_scores[index] = self.board.ordering_score(square) + history

    def _reduction(self, rank: int, threat: int, depth: int, on_principal_variation: bool) -> int:
        """By how many plies a late move's first search is shortened. Below 1, there is none."""
        if depth < _REDUCTION_DEPTH:
            return 0
        reduction = self.reductions[32 * min(31, depth) + min(31, rank)]
        if threat >= threats.OPEN_THREE and threat != threats.FOUR:
            reduction -= 1
        if on_principal_variation:
            reduction -= 1
        return reduction
