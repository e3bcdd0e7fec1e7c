# cython: infer_types=True
"""Proves wins on a `Field` by threat-space search.

The attacker plays fours, and threes that threaten an open four; the defender tries every move
that does not lose at once. So a win is certain. Up to three moves, so is the lack of one.
"""

from array import array

import cython

from noughts.engine import terms
from noughts.engine.budget import Budget
from noughts.engine.field import Field
from noughts.engine.memory import Memory
from noughts.engine.meter import Meter

MOST_MOVES = 40


class ThreatSearch:
    def __init__(self, field: Field, budget: Budget, memory_bits: int) -> None:
        self.field = field
        self.meter = Meter(budget)
        self.memory = Memory(memory_bits)
        self.stack = array("i", [0]) * (len(field.spots) * (2 * MOST_MOVES + 2))

    def wins(self, cell: int, mover: bool, moves: int, quiet: int) -> bool:
        """After `cell`, whether the side that played it (or the other) wins in `moves` more.

        The attacker may also make `quiet` moves that threaten nothing.
        """
        spot = self.field.spots[cell]
        if self.field.kind(spot, self.field.turn) == terms.FIVE:
            return mover
        moves = min(moves, MOST_MOVES)
        with cython.nogil:
            self.field.play(spot)
            won = self._defend(moves, quiet, 0) if mover else self._attack(moves, quiet, 0)
            self.field.undo(spot)
        self.meter.settle()
        return won

    def _attack(self, moves: int, quiet: int, top: int) -> bool:
        me = self.field.turn
        fives = self.field.count(1 - me, terms.FIVE)
        if self.meter.tick() or moves <= 0:
            return False
        if self.field.count(me, terms.FIVE):
            return True
        if moves >= 2 and not fives and self.field.count(me, terms.OPEN_FOUR):
            return True
        if fives > 1 or moves <= (1 if fives else 2):
            return False

        key = self.field.key + quiet
        if self.memory.find(key):
            if self.memory.value and self.memory.depth <= moves:
                return True
            if not self.memory.value and self.memory.depth >= moves:
                return False
        if fives:
            end = self.field.gather(me, terms.KINDS, terms.FIVE, self.stack, top)
        elif self.field.count(1 - me, terms.OPEN_FOUR):
            end = self.field.gather_defences(self.stack, top)
        else:
            end = self.field.gather(
                me, terms.TWO if quiet else terms.THREE, terms.KINDS, self.stack, top
            )
        won = False
        for index in range(top, end):
            spot = self._pick(index, end)
            self.field.play(spot)
            won = self._defend(moves - 1, quiet if index - top < 12 else 0, end)
            self.field.undo(spot)
            if won:
                break
        if not self.meter.stopped:
            self.memory.put(key, moves, won, 3, -1)
        return won

    def _defend(self, moves: int, quiet: int, top: int) -> bool:
        """Whether the side to move loses."""
        me = self.field.turn
        fives = self.field.count(1 - me, terms.FIVE)
        if self.meter.tick() or moves <= 0 or self.field.count(me, terms.FIVE):
            return False
        if fives > 1:
            return True
        if fives:
            end = self.field.gather(me, terms.KINDS, terms.FIVE, self.stack, top)
        elif self.field.count(me, terms.OPEN_FOUR) or not self.field.free:
            return False
        elif self.field.count(1 - me, terms.OPEN_FOUR) and moves >= 2:
            end = self.field.gather_defences(self.stack, top)
        elif quiet:
            end = self.field.gather_free(self.stack, top)
            quiet -= 1
        else:
            return False
        for index in range(top, end):
            spot = self._pick(index, end)
            self.field.play(spot)
            lost = self._attack(moves, quiet, end)
            self.field.undo(spot)
            if not lost:
                return False
        return True

    def _pick(self, start: int, end: int) -> int:
        best = start
        most = self.field.promise(self.stack[start])
        for index in range(start + 1, end):
            promise = self.field.promise(self.stack[index])
            if promise > most:
                best = index
                most = promise
        spot = self.stack[best]
        self.stack[best] = self.stack[start]
        return spot
