# cython: infer_types=True
"""Proves wins on a pattern board by threat-space search.

The attacker plays fours, and threes that threaten an open four. The defender tries every move that
does not lose at once, so a win that is found is certain. Every win in up to three moves is found.

Throughout, `moves` counts the attacker's moves only. `top` is the first slot of the move stack that
a node may use.
"""

import cython

from noughts.engine.budget import Budget
from noughts.engine.evaluation import threats
from noughts.engine.evaluation.pattern_board import PatternBoard
from noughts.engine.move_stack import MoveStack
from noughts.engine.node_counter import NodeCounter
from noughts.engine.table_size import table_index_bits
from noughts.engine.transposition_table import TranspositionTable

MOST_ATTACKER_MOVES = 40


class ThreatSpaceSearch:
    def __init__(self, board: PatternBoard, budget: Budget) -> None:
        # An entry's score is 1 if the side to move wins in `depth` moves, and 0 if it does not.
        self.table = TranspositionTable(table_index_bits(budget))
        self.counter = NodeCounter(budget)
        self.board = board
        self.stack = MoveStack(len(board.squares) * (2 * MOST_ATTACKER_MOVES + 2))
        self.tries_every_move = False  # A subclass may set it, so that no win is missed.

    def wins_after(self, cell: int, mover_attacks: bool, moves: int) -> bool:
        """Whether the attacker wins after `cell`. It is the side that plays there, or the other."""
        square = self.board.squares[cell]
        if self.board.threat_at(square, self.board.turn) == threats.FIVE:
            return mover_attacks
        moves = min(moves, MOST_ATTACKER_MOVES)
        with cython.nogil:
            self.board.play(square)
            if mover_attacks:
                won = self._every_defence_fails(moves, 0)
            else:
                won = self._some_attack_wins(moves, 0)
            self.board.undo(square)
        self.counter.raise_if_stopped()
        return won

    def _some_attack_wins(self, moves: int, top: int) -> bool:
        """Whether the attacker wins, when it is to move."""
        attacker = self.board.turn
        if self.counter.count_node() or moves <= 0:
            return False
        if self.board.count_threats(attacker, threats.FIVE):
            return True
        their_fives = self.board.count_threats(1 - attacker, threats.FIVE)
        if moves >= 2 and not their_fives and self.board.count_threats(attacker, threats.OPEN_FOUR):
            return True
        # Any other win takes three moves, unless a forced block is itself an open four.
        if their_fives > 1 or moves < (2 if their_fives else 3):
            return False
        return self._search_attacks(moves, top)

    def _search_attacks(self, moves: int, top: int) -> bool:
        key = self.board.key + 1 if self.tries_every_move else self.board.key
        if self.table.find(key):
            if self.table.score == 1 and self.table.depth <= moves:
                return True
            if self.table.score == 0 and self.table.depth >= moves:
                return False

        end = self._list_attacks(moves, top)
        self._score_for_ordering(top, end)
        won = False
        for index in range(top, end):
            square = self.stack.pop_best(index, end)
            self.board.play(square)
            won = self._every_defence_fails(moves - 1, end)
            self.board.undo(square)
            if won:
                break
        if not self.counter.stopped:
            self.table.store_exact(key, moves, 1 if won else 0)
        return won

    def _list_attacks(self, moves: int, top: int) -> int:
        defender = 1 - self.board.turn
        if self.board.count_threats(defender, threats.FIVE):
            return self.board.list_threats(threats.COUNT, threats.FIVE, self.stack, top)
        if self.board.count_threats(defender, threats.OPEN_FOUR):
            return self.board.list_defences(self.stack, top)
        if self.tries_every_move:
            return self.board.list_free_squares(self.stack, top)
        return self.board.list_threats(threats.THREE, threats.COUNT, self.stack, top)

    def _every_defence_fails(self, moves: int, top: int) -> bool:
        """Whether the attacker wins, when the defender is to move."""
        defender = self.board.turn
        if self.counter.count_node() or moves <= 0:
            return False
        if self.board.count_threats(defender, threats.FIVE):
            return False
        their_fives = self.board.count_threats(1 - defender, threats.FIVE)
        if their_fives > 1:
            return True

        if their_fives:
            end = self.board.list_threats(threats.COUNT, threats.FIVE, self.stack, top)
        elif self.board.count_threats(defender, threats.OPEN_FOUR) or not self.board.free_count:
            return False
        elif self.board.count_threats(1 - defender, threats.OPEN_FOUR) and moves >= 2:
            end = self.board.list_defences(self.stack, top)
        else:
            return False
        return self._listed_defences_fail(moves, top, end)

    def _listed_defences_fail(self, moves: int, top: int, end: int) -> bool:
        self._score_for_ordering(top, end)
        for index in range(top, end):
            square = self.stack.pop_best(index, end)
            self.board.play(square)
            won = self._some_attack_wins(moves, end)
            self.board.undo(square)
            if not won:
                return False
        return True

    def _score_for_ordering(self, top: int, end: int) -> None:
        for index in range(top, end):
            self.stack.ordering_scores[index] = self.board.ordering_score(self.stack.moves[index])
