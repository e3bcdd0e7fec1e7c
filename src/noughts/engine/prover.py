"""Answers one question exactly: can the attacker force a win within so many moves?

It serves any game of up to 64 cells in which every free cell may be played. The "maker" is the
side whose line would give the attacker the game: the attacker itself or, in misère, the defender.
Depth is counted in the maker's moves.
"""

from array import array

import cython

from noughts.engine import bits
from noughts.engine.budget import Budget
from noughts.engine.meter import Meter
from noughts.engine.survey import Survey
from noughts.engine.table import Table
from noughts.rules import Game

MOST_CELLS = 64


class Prover:
    def __init__(self, game: Game, table_bits: int, budget: Budget) -> None:
        if game.size > MOST_CELLS or not game.free_placement:
            raise ValueError(f"the prover cannot play {game.key}")
        self.board = game.start.legal_mask
        self.misere = game.line_loses
        self.survey = Survey(game.line_masks, game.overline_masks, game.line_loses)
        self.table = Table(table_bits, game.symmetries(), mirrored=10)
        self.order = array("B", [0]) * (MOST_CELLS * (MOST_CELLS + 1))  # a row per free-cell count
        self.meter = Meter(budget)

    def wins(self, attacker: int, defender: int, attacker_to_move: bool, moves: int) -> bool:
        """For an unfinished position. Raises whatever stopped the search, if something did."""
        with cython.nogil:
            if attacker_to_move:
                won = self._attack(attacker, defender, moves)
            else:
                won = self._defend(attacker, defender, moves)
        self.meter.settle()
        return won

    def _attack(self, attacker: int, defender: int, moves: int) -> bool:
        free = self.board & ~(attacker | defender)
        moves = min(moves, (bits.count(free) + (0 if self.misere else 1)) // 2)
        if moves <= 0 or self.meter.tick():
            return False
        if self.misere:
            self.survey.look(defender, moves, attacker, moves)
            choices = free & ~self.survey.other_finishes
        else:
            self.survey.look(attacker, moves, defender, moves - 1)
            if self.survey.maker_finishes:
                return True
            threats = self.survey.other_finishes
            if threats & (threats - 1) or self.survey.too_faint():
                return False
            choices = threats if threats else free

        known = self.table.recall(attacker, defender, moves)
        if known >= 0:
            return known == 1
        won = False
        if not self.survey.paired():
            row = bits.count(free) * 64
            left = moves if self.misere else moves - 1
            for index in range(self._put_in_order(choices, row)):
                if self._defend(attacker | bits.bit(self.order[row + index]), defender, left):
                    won = True
                    break
        if not self.meter.stopped:
            self.table.remember(attacker, defender, moves, won)
        return won

    def _defend(self, attacker: int, defender: int, moves: int) -> bool:
        free = self.board & ~(attacker | defender)
        moves = min(moves, (bits.count(free) + (1 if self.misere else 0)) // 2)
        if moves <= 0 or self.meter.tick():
            return False
        if self.misere:
            self.survey.look(defender, moves, attacker, moves - 1)
            choices = free & ~self.survey.maker_finishes
        else:
            self.survey.look(attacker, moves, defender, moves)
            threats = self.survey.maker_finishes
            if self.survey.other_finishes or not self.survey.maker_count:
                return False
            if threats & (threats - 1):
                return True
            choices = threats if threats else free

        row = bits.count(free) * 64
        left = moves - 1 if self.misere else moves
        for index in range(self._put_in_order(choices, row)):
            if not self._attack(attacker, defender | bits.bit(self.order[row + index]), left):
                return False
        return True

    def _put_in_order(self, choices: int, row: int) -> int:
        """Write the choices worth trying into a row of `order`, best first, and count them."""
        if choices & (choices - 1):
            choices = self.survey.candidates(choices)
        count = 0
        while choices:
            cell = self.survey.heaviest(choices)
            choices ^= bits.bit(cell)
            self.order[row + count] = cell
            count += 1
        return count
