# cython: infer_types=True
"""Threat-space search for Renju, where forbidden moves change what a threat is.

O wins by a four whose block is forbidden, so a move that prepares one is a threat too. X draws by
having no legal move. And a quiet move far from the play can forbid a square or allow it again. So
wins in up to three moves, none of which may be missed, are looked for among all moves.
"""

import cython

from noughts.engine.evaluation import threats
from noughts.engine.evaluation.pattern_board import PatternBoard
from noughts.engine.solver.threat_space_search import ThreatSpaceSearch

_EVERY_MOVE = 100  # As a number of quiet moves, it means that both sides try every move.
_COMPLETE_MOVES = 3
_QUIET_CANDIDATES = 12  # After an attacker's move that is ordered later, every move must threaten.


class RenjuThreatSearch(ThreatSpaceSearch):
    def wins_after(self, cell: int, mover_attacks: bool, moves: int, quiet_moves: int) -> bool:
        if (moves + 1 if mover_attacks else moves) <= _COMPLETE_MOVES:
            quiet_moves = _EVERY_MOVE
        return ThreatSpaceSearch.wins_after(self, cell, mover_attacks, moves, quiet_moves)

    def forces_win(self, board: PatternBoard, mover_attacks: bool, moves: int) -> bool:
        """Whether the attacker wins on another board of the same game. Either answer is certain."""
        self.board = board
        with cython.nogil:
            if mover_attacks:
                won = self._some_attack_wins(moves, _EVERY_MOVE, 0)
            else:
                won = self._every_defence_fails(moves, _EVERY_MOVE, 0)
        self.counter.raise_if_stopped()
        return won

    def _some_attack_wins(self, moves: int, quiet_moves: int, top: int) -> bool:
        attacker = self.board.turn
        if self.counter.count_node() or moves <= 0:
            return False
        if self.board.count_threats(attacker, threats.FIVE):
            return True
        their_fives = self.board.count_threats(1 - attacker, threats.FIVE)
        if their_fives > 1 or moves < 2:
            return False
        if not their_fives and self.board.count_threats(attacker, threats.OPEN_FOUR):
            open_four = self.board.find_threat(attacker, threats.OPEN_FOUR)
            if attacker == 0 or self.board.is_plain_open_four(open_four, attacker):
                return True

        key = self.board.key + quiet_moves
        if self.table.find(key):
            if self.table.score == 1 and self.table.depth <= moves:
                return True
            if self.table.score == 0 and self.table.depth >= moves:
                return False

        end = self._list_attacks(moves, quiet_moves, top)
        self._score_for_ordering(top, end)
        won = False
        for index in range(top, end):
            if index - top == _QUIET_CANDIDATES and quiet_moves != _EVERY_MOVE:
                quiet_moves = 0
            square = self.stack.pop_best(index, end)
            self.board.play(square)
            won = self._every_defence_fails(moves - 1, quiet_moves, end)
            self.board.undo(square)
            if won:
                break
        if not self.counter.stopped:
            self.table.store_exact(key, moves, 1 if won else 0)
        return won

    def _list_attacks(self, moves: int, quiet_moves: int, top: int) -> int:
        attacker = self.board.turn
        if self.board.count_threats(1 - attacker, threats.FIVE):
            return self.board.list_threats(threats.COUNT, threats.FIVE, self.stack, top)
        if attacker == 1 and quiet_moves != _EVERY_MOVE:
            four = self.board.find_unblockable_four()
            if four >= 0:
                self.stack.moves[top] = four
                return top + 1
        if moves == 2:
            # X has no open four, so only O can win this soon.
            least = threats.FOUR if attacker == 1 else threats.COUNT
        elif self.board.count_threats(1 - attacker, threats.OPEN_FOUR):
            return self.board.list_defences(self.stack, top)
        elif quiet_moves == _EVERY_MOVE:
            return self.board.list_free_squares(self.stack, top)
        else:
            least = threats.TWO if quiet_moves else threats.THREE
        return self.board.list_threats(least, threats.COUNT, self.stack, top)

    def _every_defence_fails(self, moves: int, quiet_moves: int, top: int) -> bool:
        defender = self.board.turn
        if self.counter.count_node() or moves <= 0 or not self.board.has_move():
            return False
        if self.board.count_threats(defender, threats.FIVE):
            return False
        their_fives = self.board.count_threats(1 - defender, threats.FIVE)
        if their_fives > 1:
            return True

        if their_fives:
            # The list is empty if the block is forbidden.
            end = self.board.list_threats(threats.COUNT, threats.FIVE, self.stack, top)
        elif moves < 2 or self.board.count_threats(defender, threats.OPEN_FOUR):
            return False
        elif self.board.count_threats(1 - defender, threats.OPEN_FOUR):
            end = self.board.list_defences(self.stack, top)
        elif quiet_moves == _EVERY_MOVE or (
            defender == 0 and self.board.find_unblockable_four() >= 0
        ):
            end = self.board.list_free_squares(self.stack, top)
        elif quiet_moves:
            end = self.board.list_free_squares(self.stack, top)
            quiet_moves -= 1
        else:
            return False
        self._score_for_ordering(top, end)
        for index in range(top, end):
            square = self.stack.pop_best(index, end)
            self.board.play(square)
            won = self._some_attack_wins(moves, quiet_moves, end)
            self.board.undo(square)
            if not won:
                return False
        return True
