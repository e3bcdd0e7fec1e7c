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

_COMPLETE_MOVES = 3


class RenjuThreatSearch(ThreatSpaceSearch):
    def wins_after(self, cell: int, mover_attacks: bool, moves: int) -> bool:
        self.tries_every_move = (moves + 1 if mover_attacks else moves) <= _COMPLETE_MOVES
        return ThreatSpaceSearch.wins_after(self, cell, mover_attacks, moves)

    def forces_win(self, board: PatternBoard, mover_attacks: bool, moves: int) -> bool:
        """Whether the attacker wins on another board of the same game. Either answer is certain."""
        self.board = board
        self.tries_every_move = True
        with cython.nogil:
            if mover_attacks:
                won = self._some_attack_wins(moves, 0)
            else:
                won = self._every_defence_fails(moves, 0)
        self.counter.raise_if_stopped()
        return won

    def _some_attack_wins(self, moves: int, top: int) -> bool:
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
        return self._search_attacks(moves, top)

    def _list_attacks(self, moves: int, top: int) -> int:
        attacker = self.board.turn
        if not self.board.count_threats(1 - attacker, threats.FIVE):
            if attacker == 1 and not self.tries_every_move:
                self.stack.moves[top] = self.board.find_unblockable_four()
                if self.stack.moves[top] >= 0:
                    return top + 1
            if moves == 2:
                if attacker == 0:  # X has no open four, and no other way to win this soon.
                    return top
                return self.board.list_threats(threats.FOUR, threats.COUNT, self.stack, top)
        return ThreatSpaceSearch._list_attacks(self, moves, top)

    def _every_defence_fails(self, moves: int, top: int) -> bool:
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
        elif self.tries_every_move or (defender == 0 and self.board.find_unblockable_four() >= 0):
            end = self.board.list_free_squares(self.stack, top)
        else:
            return False
        return self._listed_defences_fail(moves, top, end)
