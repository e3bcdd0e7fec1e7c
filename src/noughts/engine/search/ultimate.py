# cython: infer_types=True
"""Principal variation search for Ultimate, with late move reductions and the history heuristic."""

from array import array

import cython

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.engine.evaluation.ultimate_board import UltimateBoard
from noughts.engine.move_stack import MoveStack
from noughts.engine.node_counter import NodeCounter
from noughts.engine.table_size import table_index_bits
from noughts.engine.transposition_table import TranspositionTable
from noughts.rules import SIDES, State

_HASH_MOVE_SCORE = 100_000  # The transposition table's move is tried first.

# From this depth, moves from the first of these ranks lose one ply, and from the second two.
_REDUCTION_DEPTH = 3
_ONE_PLY_REDUCTION_RANK = 2
_TWO_PLY_REDUCTION_RANK = 6

# Each cut-off takes a move's history a 32nd of the way to its limit.
_HISTORY_LIMIT = 600
_HISTORY_STEP_SHIFT = 5


class UltimateSearch:
    def __init__(self, state: State, budget: Budget, *, exhaustive: bool) -> None:
        """An `exhaustive` search neither reduces nor estimates, so its wins are proofs."""
        self.table = TranspositionTable(table_index_bits(budget))
        self.counter = NodeCounter(budget)
        self.board = UltimateBoard(state)
        self.exhaustive = exhaustive
        self.stack = MoveStack(81 * 83)  # Each ply has 81 slots.
        self.history = array("i", [0]) * (2 * 81)  # The index is `81 * side + cell`.
        self.root_side = SIDES.index(state.turn)
        self.root_moves = state.legal_moves

    def moves(self) -> list[int]:
        ranked = [
            (-self.board.ordering_score(cell // 9, cell % 9, self.root_side), cell)
            for cell in self.root_moves
        ]
        return [cell for _, cell in sorted(ranked)]

    def moves_by_attack(self) -> list[int]:
        ranked = [
            (-self.board.attack_score(cell // 9, cell % 9, self.root_side), cell)
            for cell in self.root_moves
        ]
        return [cell for _, cell in sorted(ranked)]

    def score_move(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        if self.board.winning_places(cell // 9, self.root_side) >> cell % 9 & 1:
            return scores.WIN - 1
        with cython.nogil:
            score = self._score_after(cell, self.root_side, depth - 1, alpha, beta, 0)
        self.counter.raise_if_stopped()
        return score

    def line_after(self, cell: int) -> list[int]:
        line, side = [], self.root_side
        while cell >= 0:
            line.append(cell)
            self.board.toggle(cell, side)
            side = 1 - side
            self.table.find(self.board.key(cell % 9))
            cell = self.table.move
        for played in reversed(line):
            side = 1 - side
            self.board.toggle(played, side)
        return line[1:]

    def _score_after(
        self, cell: int, side: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """The score for `side` of a move that does not win at once."""
        self.board.toggle(cell, side)
        score = -self._search(cell % 9, 1 - side, depth, -beta, -alpha, ply + 1)
        self.board.toggle(cell, side)
        return score

    def _search(self, target: int, side: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """The score for `side`, which has been sent to the board `target`."""
        boards = self.board.playable_boards(target)
        if self.counter.count_node() or not boards:
            return 0
        if self.board.can_win_at_once(boards, side):
            return scores.WIN - ply - 1
        # Mate distance pruning: any other win takes at least three plies.
        if alpha >= scores.WIN - ply - 3:
            return alpha
        if depth <= 0:
            return 0 if self.exhaustive else self.board.evaluate(target, side)

        key = self.board.key(target)
        stored_score = self.table.probe(key, depth, alpha, beta, ply)
        if stored_score != scores.NO_SCORE:
            return stored_score

        first_alpha = alpha
        best_score = -scores.WIN
        best_move = self.table.move
        top = 81 * ply
        end = self._list_moves(boards, side, self.table.move, top)
        for index in range(top, end):
            cell = self.stack.pop_best(index, end)
            score = self._search_move(cell, side, index - top, depth, alpha, beta, ply)
            best_score = max(best_score, score)
            if score > alpha:
                alpha = score
                best_move = cell
            if score >= beta or self.counter.stopped:
                break
        if best_score >= beta:
            slot = 81 * side + best_move
            self.history[slot] += (_HISTORY_LIMIT - self.history[slot]) >> _HISTORY_STEP_SHIFT
        if not self.counter.stopped:
            self.table.store(key, depth, first_alpha, beta, ply, best_score, best_move)
        return best_score

    def _list_moves(self, boards: int, side: int, hash_move: int, top: int) -> int:
        end = self.board.list_moves(boards, side, self.stack, top)
        for index in range(top, end):
            cell = self.stack.moves[index]
            if cell == hash_move:
                self.stack.ordering_scores[index] = _HASH_MOVE_SCORE
            else:
                self.stack.ordering_scores[index] += self.history[81 * side + cell]
        return end

    def _search_move(
        self, cell: int, side: int, rank: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """Any move but the first is searched in full only if it passes a null-window search."""
        if rank > 0:
            reduction = self._reduction(rank, depth)
            score = self._score_after(cell, side, depth - 1 - reduction, alpha, alpha + 1, ply)
            was_full_search = reduction == 0 and beta == alpha + 1
            if score <= alpha or was_full_search:
                return score
        return self._score_after(cell, side, depth - 1, alpha, beta, ply)

    def _reduction(self, rank: int, depth: int) -> int:
        if self.exhaustive or depth < _REDUCTION_DEPTH or rank < _ONE_PLY_REDUCTION_RANK:
            return 0
        return 1 if rank < _TWO_PLY_REDUCTION_RANK else 2
