# cython: infer_types=True
"""What the searches for k in a row share: forced moves, runs of fours and the history heuristic.

A subclass searches the nodes that have a choice of moves. Pruning can miss a defence, so a winning
score is not a proof. Throughout, `top` is the first slot of the move stack that a node may use.
"""

from array import array

import cython

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.engine.evaluation import threats
from noughts.engine.evaluation.pattern_board import PatternBoard
from noughts.engine.move_stack import MoveStack
from noughts.engine.node_counter import NodeCounter
from noughts.engine.transposition_table import TranspositionTable

# Quiescence looks for a victory by continuous fours (VCF), of at most this many before the last.
_MOST_FOURS = 8

# History heuristic: a cut-off moves a move's history towards the limit, and a failure towards 0.
# The step is in 256ths of the way, and grows with depth up to these caps.
_HISTORY_LIMIT = 4096
_LARGEST_HISTORY_REWARD = 64
_LARGEST_HISTORY_PENALTY = 16


class LineSearch:
    def __init__(
        self, board: PatternBoard, budget: Budget, table: TranspositionTable, *, quiescence: bool
    ) -> None:
        self.table = table
        self.counter = NodeCounter(budget)
        self.board = board
        self.quiescence = quiescence
        self.stack = MoveStack(len(board.squares) * (scores.MAX_PLY + 3 * _MOST_FOURS))
        self.history = array("i", [0]) * (2 * self.board.square_count)  # By `2 * square + side`.

    def moves(self) -> list[int]:
        mover = self.board.turn
        if self.board.count_threats(mover, threats.FIVE):
            end = self.board.list_threats(threats.FIVE, threats.COUNT, self.stack, 0)
        elif self.board.count_threats(1 - mover, threats.FIVE):
            end = self.board.list_threats(threats.COUNT, threats.FIVE, self.stack, 0)
            if not end:  # The block is forbidden.
                end = self.board.list_free_squares(self.stack, 0)
        else:
            end = self._list_moves(0)
        squares = [self.stack.moves[index] for index in range(end)]
        ranked = [(-self.board.ordering_score(square), square) for square in squares]
        return [self.board.cells_by_square[square] for _, square in sorted(ranked)]

    def moves_by_attack(self) -> list[int]:
        end = self.board.list_free_squares(self.stack, 0)
        ranked = [
            (-self.board.attack_score(square), -self.board.ordering_score(square), square)
            for square in [self.stack.moves[index] for index in range(end)]
        ]
        return [self.board.cells_by_square[square] for _, _, square in sorted(ranked)]

    def score_move(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        square = self.board.squares[cell]
        if self.board.threat_at(square, self.board.turn) == threats.FIVE:
            return scores.WIN - 1
        with cython.nogil:
            score = self._score_after(square, depth - 1, alpha, beta, 0, 0)
        self.counter.raise_if_stopped()
        return score

    def line_after(self, cell: int) -> list[int]:
        line, square = [], self.board.squares[cell]
        while square >= 0 and self.board.threat_at(square, self.board.turn) != threats.FIVE:
            line.append(square)
            self.board.play(square)
            square = self._expected_move()
        for played in reversed(line):
            self.board.undo(played)
        if square >= 0:
            line.append(square)
        return [self.board.cells_by_square[played] for played in line[1:]]

    def _expected_move(self) -> int:
        """The move that wins or is forced, or else the one in the table, or else -1."""
        mover = self.board.turn
        if self.board.count_threats(mover, threats.FIVE):
            return self.board.find_threat(mover, threats.FIVE)
        if self.board.count_threats(1 - mover, threats.FIVE):
            block = self.board.find_threat(1 - mover, threats.FIVE)
            return -1 if self.board.is_forbidden(block) else block
        if self.board.count_threats(mover, threats.OPEN_FOUR):
            return self.board.find_threat(mover, threats.OPEN_FOUR)
        if self._has_winning_four():
            return self.board.find_unblockable_four()
        self.table.find(self.board.key)
        return self.table.move

    def _list_moves(self, top: int) -> int:
        """List the moves worth trying when nobody can make five, and return the list's end."""
        if self.board.count_threats(1 - self.board.turn, threats.OPEN_FOUR):
            return self.board.list_defences(self.stack, top)
        end = self.board.list_threats(threats.TWO, threats.TWO, self.stack, top)
        return end if end > top else self.board.list_free_squares(self.stack, top)

    def _score_after(
        self, square: int, depth: int, alpha: int, beta: int, ply: int, top: int
    ) -> int:
        """The mover's score for a move that does not make five."""
        self.board.play(square)
        score = -self._search(depth, -beta, -alpha, ply + 1, top)
        self.board.undo(square)
        return score

    def _search(self, depth: int, alpha: int, beta: int, ply: int, top: int) -> int:
        mover = self.board.turn
        if self.counter.count_node() or not self.board.has_move():
            return 0

        # 1. Fives and open fours leave no choice, and cost no depth.
        if self.board.count_threats(mover, threats.FIVE):
            return scores.WIN - ply - 1
        their_fives = self.board.count_threats(1 - mover, threats.FIVE)
        if their_fives > 1:
            return ply + 2 - scores.WIN
        if ply >= scores.MAX_PLY:
            return self._evaluate()
        if their_fives:
            block = self.board.find_threat(1 - mover, threats.FIVE)
            if self.board.is_forbidden(block):
                return ply + 2 - scores.WIN
            return self._score_after(block, depth, alpha, beta, ply, top)
        if self._has_winning_four():
            return scores.WIN - ply - 3

        # 2. Mate distance pruning: any other win takes at least five plies.
        if alpha >= scores.WIN - ply - 5:
            return alpha

        # 3. At the horizon, look only for a run of fours. A threat is answered even there.
        threatened = self.board.count_threats(1 - mover, threats.OPEN_FOUR) > 0
        if depth <= 0 and not threatened:
            return self._score_at_horizon(beta, ply, top)
        return self._search_choice(threatened, depth, alpha, beta, ply, top)

    def _evaluate(self) -> int:
        return self.board.evaluate()

    def _score_at_horizon(self, beta: int, ply: int, top: int) -> int:
        estimate = self._evaluate()
        if estimate >= beta or not self.quiescence:
            return estimate
        plies = self._continuous_fours(_MOST_FOURS, -1, top)
        return scores.WIN - ply - plies if plies else estimate

    def _search_choice(
        self, threatened: bool, depth: int, alpha: int, beta: int, ply: int, top: int
    ) -> int:
        """The score of a node that has a choice of moves. This class tries only its fours."""
        return self._score_at_horizon(beta, ply, top)

    def _search_late_move(
        self, square: int, reduction: int, depth: int, alpha: int, beta: int, ply: int, top: int
    ) -> int:
        """Try to show cheaply that a move is no better than `alpha`, before searching in full."""
        if reduction > 0:
            score = self._score_after(square, depth - reduction, alpha, alpha + 1, ply, top)
            if score <= alpha:
                return score
        if beta - alpha > 1:
            score = self._score_after(square, depth, alpha, alpha + 1, ply, top)
            if score <= alpha:
                return score
        return self._score_after(square, depth, alpha, beta, ply, top)

    def _update_history(self, slot: int, depth: int, caused_cut_off: bool) -> None:
        history = self.history[slot]
        if caused_cut_off:
            history += (_HISTORY_LIMIT - history) * min(depth * depth, _LARGEST_HISTORY_REWARD) >> 8
        else:
            history -= history * min(depth, _LARGEST_HISTORY_PENALTY) >> 8
        self.history[slot] = history

    def _continuous_fours(self, fours_left: int, last_four: int, top: int) -> int:
        """The plies of a victory by continuous fours, or 0 if none is found.

        Each four must build another line too, and be in line with `last_four` unless that is -1.
        """
        mover = self.board.turn
        their_fives = self.board.count_threats(1 - mover, threats.FIVE)
        if their_fives:
            # The last block made a four. The run goes on only if blocking that makes a four too.
            block = self.board.find_threat(1 - mover, threats.FIVE)
            threat = self.board.threat_at(block, mover)
            if their_fives > 1 or threat < threats.FOUR:
                return 0
            if threat == threats.OPEN_FOUR:
                return 3
            self.stack.moves[top] = block
            end = top + 1
            last_four = -1
        elif self._has_winning_four():
            return 3
        elif self._has_building_four(mover):
            end = self.board.list_threats(threats.FOUR_PLUS, threats.COUNT, self.stack, top)
        else:
            return 0
        if not fours_left:
            return 0
        for index in range(top, end):
            four = self.stack.moves[index]
            if last_four >= 0 and not self.board.in_line(four, last_four):
                continue
            if self.counter.count_node():
                return 0
            self.board.play(four)
            block = self.board.find_threat(mover, threats.FIVE)
            if self.board.is_forbidden(block):
                self.board.undo(four)
                return 3
            self.board.play(block)
            plies = self._continuous_fours(fours_left - 1, four, end)
            self.board.undo(block)
            self.board.undo(four)
            if plies:
                return plies + 2
        return 0

    def _has_winning_four(self) -> bool:
        """Whether the mover has an open four to play, or a four whose block is forbidden."""
        if self.board.count_threats(self.board.turn, threats.OPEN_FOUR):
            return True
        if not self.board.forbidden_count or self.board.turn == 0:
            return False
        return self.board.find_unblockable_four() >= 0

    def _has_building_four(self, side: int) -> bool:
        if self.board.count_threats(side, threats.FOUR_PLUS):
            return True
        return self.board.count_threats(side, threats.FOUR_THREE) > 0
