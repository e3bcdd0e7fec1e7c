"""Decides whether a side can force a win within so many moves, by an AND/OR search on bitboards.

It serves games of up to 64 cells in which any free cell may be played, and a line wins or loses.

The attacker is the side that is asked about. The maker is the side whose line would give the
attacker the game: the attacker itself or, in misère, the defender. Throughout, `moves` counts the
maker's moves only, and `attacker` and `defender` are masks of the sides' marks.
"""

from array import array

import cython

from noughts.engine import bits
from noughts.engine.budget import Budget
from noughts.engine.node_counter import NodeCounter
from noughts.engine.solver.live_lines import LiveLines
from noughts.engine.solver.symmetric_table import SymmetricTable
from noughts.rules import Side, State, other_side

MOST_BITBOARD_CELLS = 64

# The table has an entry for each subset of the free cells, within these limits.
_FEWEST_INDEX_BITS = 8
_MOST_INDEX_BITS = 22
_BITS_SAVED_BY_THREATS = 3  # Forced replies make the tree smaller, except in misère.


class LineProver:
    def __init__(self, state: State, budget: Budget, *, misere: bool) -> None:
        """It takes questions about `state`, and about the positions that follow from it."""
        index_bits = state.legal_mask.bit_count()
        if not misere:
            index_bits -= _BITS_SAVED_BY_THREATS
        if budget.repeatable:  # Clearing a large table takes longer than a short search.
            index_bits = min(index_bits, int(budget.nodes_left).bit_length())
        index_bits = min(_MOST_INDEX_BITS, max(_FEWEST_INDEX_BITS, index_bits))
        self.board_mask = state.game.board_mask
        self.misere = misere
        self.lines = LiveLines(state.game, misere)
        self.table = SymmetricTable(index_bits, state.game.symmetries())
        # A node's ordered moves start at 64 times its number of free cells.
        self.move_lists = array("B", [0]) * (64 * (MOST_BITBOARD_CELLS + 1))
        self.counter = NodeCounter(budget)

    def forces_win(self, state: State, side: Side, plies: int) -> bool:
        maker = other_side(side) if self.misere else side
        moves = (plies + 1) // 2 if state.turn == maker else plies // 2
        attacker, defender = state.marks_of(side), state.marks_of(other_side(side))
        return self._prove(attacker, defender, state.turn == side, moves)

    def _prove(self, attacker: int, defender: int, attacker_to_move: bool, moves: int) -> bool:
        with cython.nogil:
            if attacker_to_move:
                won = self._some_attack_wins(attacker, defender, moves)
            else:
                won = self._every_defence_fails(attacker, defender, moves)
        self.counter.raise_if_stopped()
        return won

    def _some_attack_wins(self, attacker: int, defender: int, moves: int) -> bool:
        """Whether the attacker wins, when it is to move."""
        free = self.board_mask & ~(attacker | defender)
        free_count = bits.popcount(free)
        moves = min(moves, free_count // 2 if self.misere else (free_count + 1) // 2)
        if moves <= 0 or self.counter.count_node():
            return False
        if self.misere:
            self.lines.scan(defender, moves, attacker, moves)
            choices = free & ~self.lines.breaker_completions
        else:
            self.lines.scan(attacker, moves, defender, moves - 1)
            if self.lines.maker_completions:
                return True
            blocks = self.lines.breaker_completions
            if _has_several(blocks) or self.lines.has_low_potential():
                return False
            choices = blocks if blocks else free

        stored = self.table.probe(attacker, defender, moves)
        if stored >= 0:
            return stored == 1
        won = False
        if not self.lines.has_pairing():
            start = 64 * free_count
            moves_left = moves if self.misere else moves - 1
            for index in range(start, self._list_moves(choices, start)):
                move = bits.bit(self.move_lists[index])
                if self._every_defence_fails(attacker | move, defender, moves_left):
                    won = True
                    break
        if not self.counter.stopped:
            self.table.store(attacker, defender, moves, won)
        return won

    def _every_defence_fails(self, attacker: int, defender: int, moves: int) -> bool:
        """Whether the attacker wins, when the defender is to move."""
        free = self.board_mask & ~(attacker | defender)
        free_count = bits.popcount(free)
        moves = min(moves, (free_count + 1) // 2 if self.misere else free_count // 2)
        if moves <= 0 or self.counter.count_node():
            return False
        if self.misere:
            self.lines.scan(defender, moves, attacker, moves - 1)
            choices = free & ~self.lines.maker_completions
        else:
            self.lines.scan(attacker, moves, defender, moves)
            if self.lines.breaker_completions or not self.lines.maker_count:
                return False
            blocks = self.lines.maker_completions
            if _has_several(blocks):
                return True
            choices = blocks if blocks else free

        start = 64 * free_count
        moves_left = moves - 1 if self.misere else moves
        for index in range(start, self._list_moves(choices, start)):
            move = bits.bit(self.move_lists[index])
            if not self._some_attack_wins(attacker, defender | move, moves_left):
                return False
        return True

    def _list_moves(self, choices: int, end: int) -> int:
        """Write the choices that are worth trying from `end`, best first. Return the new end."""
        if _has_several(choices):
            choices = self.lines.undominated(choices)
        while choices:
            cell = self.lines.most_promising(choices)
            choices ^= bits.bit(cell)
            self.move_lists[end] = cell
            end += 1
        return end


def _has_several(cells: int) -> bool:
    return cells & (cells - 1) != 0
