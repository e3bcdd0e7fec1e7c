# cython: infer_types=True
"""Alpha-beta for games of lines on a `Field`: flat boards of any size, and Qubic."""

import math
from array import array

import cython

from noughts.engine import terms
from noughts.engine.budget import Budget
from noughts.engine.field import Field
from noughts.engine.memory import Memory
from noughts.engine.meter import Meter

_REDUCTIONS = array(
    "i",
    [int(0.6 + math.log(d + 1) * math.log(m + 1) / 1.7) for d in range(32) for m in range(32)],
)


class LineSearch:
    """It prunes, so its wins are beliefs. `threats.py` makes proofs."""

    def __init__(self, field: Field, budget: Budget, memory_bits: int, tactical: bool) -> None:
        """One that is not `tactical` does not look for runs of fours beyond its depth."""
        self.field = field
        self.meter = Meter(budget)
        self.memory = Memory(memory_bits)
        self.tactical = tactical
        self.stack = array("i", [0]) * (len(field.spots) * (terms.DEEPEST + 24))
        self.ranks = array("i", [0]) * len(self.stack)
        self.history = array("i", [0]) * (2 * self.field.size)
        self.reductions = _REDUCTIONS

    def moves(self) -> list[int]:
        """The cells worth searching, the most promising first."""
        me = self.field.turn
        if self.field.count(me, terms.FIVE):
            count = self.field.gather(me, terms.FIVE, terms.KINDS, self.stack, 0)
        elif self.field.count(1 - me, terms.FIVE):
            count = self.field.gather(me, terms.KINDS, terms.FIVE, self.stack, 0)
        else:
            count = self._gather(0)
        ranked = [(-self.field.promise(self.stack[i]), self.stack[i]) for i in range(count)]
        return [self.field.cells[spot] for _, spot in sorted(ranked)]

    def impulses(self) -> list[int]:
        """The free cells, by how much they do for the mover's own lines."""
        count = self.field.gather_free(self.stack, 0)
        ranked = [
            (-self.field.urge(self.stack[i]), -self.field.promise(self.stack[i]), self.stack[i])
            for i in range(count)
        ]
        return [self.field.cells[entry[2]] for entry in sorted(ranked)]

    def value(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        spot = self.field.spots[cell]
        if self.field.kind(spot, self.field.turn) == terms.FIVE:
            return terms.WIN - 1
        with cython.nogil:
            value = self._after(spot, depth - 1, alpha, beta, 0, 0)
        self.meter.settle()
        return value

    def _gather(self, top: int) -> int:
        me = self.field.turn
        if self.field.count(1 - me, terms.OPEN_FOUR):
            return self.field.gather_defences(self.stack, top)
        end = self.field.gather(me, terms.TWO, terms.TWO, self.stack, top)
        return end if end > top else self.field.gather_free(self.stack, top)

    def _after(self, spot: int, depth: int, alpha: int, beta: int, ply: int, top: int) -> int:
        self.field.play(spot)
        value = -self._search(depth, -beta, -alpha, ply + 1, top)
        self.field.undo(spot)
        return value

    def _search(self, depth: int, alpha: int, beta: int, ply: int, top: int) -> int:
        """`top` is where the free part of the move stack starts."""
        me = self.field.turn
        if self.meter.tick() or not self.field.free:
            return 0

        # 1. Fives and open fours leave no choice, and cost no depth.
        if self.field.count(me, terms.FIVE):
            return terms.WIN - ply - 1
        if self.field.count(1 - me, terms.FIVE) > 1:
            return ply + 2 - terms.WIN
        if ply >= terms.DEEPEST:
            return self.field.score()
        if self.field.count(1 - me, terms.FIVE):
            return self._after(self.field.first(1 - me, terms.FIVE), depth, alpha, beta, ply, top)
        if self.field.count(me, terms.OPEN_FOUR):
            return terms.WIN - ply - 3
        if alpha >= terms.WIN - ply - 5:
            return alpha

        # 2. At the horizon, look only for a run of fours.
        threatened = self.field.count(1 - me, terms.OPEN_FOUR) > 0
        score = self.field.score()
        if depth <= 0 and not threatened:
            plies = self._fours(8, -1, top) if score < beta and self.tactical else 0
            return terms.WIN - ply - plies if plies else score

        known = self.memory.recall(self.field.key, depth, alpha, beta, ply)
        if known != terms.UNKNOWN:
            return known
        tried = self.memory.move

        # 3. A position far outside the window needs no full search.
        if beta - alpha == 1 and not threatened and -terms.DECIDED < beta < terms.DECIDED:
            margin = 110 * depth
            if score + 2 * margin <= alpha and depth <= 3:
                return self._search(0, alpha, beta, ply, top)
            if (
                score - margin >= beta
                and depth <= 5
                and not self.field.count(1 - me, terms.FOUR_THREE)
            ):
                return score
            if score >= beta and depth >= 3:
                self.field.skip()
                value = -self._search(depth - 4 - (depth >> 2), -beta, -alpha, ply + 1, top)
                self.field.skip()
                if value >= beta:
                    return beta
        if tried < 0 and depth >= 4:
            depth -= 1
        return self._try_moves(depth, alpha, beta, ply, top, tried)

    def _try_moves(self, depth: int, alpha: int, beta: int, ply: int, top: int, tried: int) -> int:
        me = self.field.turn
        threatened = self.field.count(1 - me, terms.OPEN_FOUR) > 0
        end = self._gather(top)
        for index in range(top, end):
            spot = self.stack[index]
            rank = self.field.promise(spot) + (self.history[2 * spot + me] >> 4)
            self.ranks[index] = 1_000_000 if spot == tried else rank

        floor = alpha
        best = -terms.WIN
        best_spot = tried
        for index in range(top, end):
            late = index - top
            safe = best > -terms.DECIDED
            if safe and not threatened and late >= 3 + 2 * depth:
                break
            spot = self._pick(index, end)
            kind = self.field.kind(spot, me)
            if safe and kind >= terms.FOUR and depth <= 0:
                continue

            # An answer to a three is almost forced, so it costs no depth either.
            next_depth = depth if threatened and kind < terms.OPEN_THREE else depth - 1
            value = alpha + 1
            if late:
                less = self.reductions[32 * max(0, min(31, depth)) + min(31, late)]
                less -= (kind >= terms.OPEN_THREE and kind != terms.FOUR) + (beta - floor > 1)
                if less > 0 and depth >= 2:
                    value = self._after(spot, next_depth - less, alpha, alpha + 1, ply, end)
                if value > alpha and beta - alpha > 1:
                    value = self._after(spot, next_depth, alpha, alpha + 1, ply, end)
            if value > alpha:
                value = self._after(spot, next_depth, alpha, beta, ply, end)
            if self.meter.stopped:
                return 0
            best = max(best, value)
            if value > alpha:
                alpha = value
                best_spot = spot
            if depth > 0:
                self._learn(2 * spot + me, depth, value >= beta)
            if value >= beta:
                break
        self.memory.note(self.field.key, depth, floor, beta, ply, best, best_spot)
        return best

    def _learn(self, move: int, depth: int, good: bool) -> None:
        """Nudge a move's history towards 4096 if it caused a cut-off, and else towards 0."""
        if good:
            self.history[move] += (4096 - self.history[move]) * min(depth * depth, 64) >> 8
        else:
            self.history[move] -= self.history[move] * min(depth, 16) >> 8

    def _pick(self, start: int, end: int) -> int:
        best = start
        for index in range(start + 1, end):
            if self.ranks[index] > self.ranks[best]:
                best = index
        spot = self.stack[best]
        self.stack[best] = self.stack[start]
        self.ranks[best] = self.ranks[start]
        return spot

    def _fours(self, most: int, last: int, top: int) -> int:
        """The plies of a win by continuous fours, each in line with the last; 0 for none."""
        me = self.field.turn
        if self.field.count(1 - me, terms.FIVE):
            self.stack[top] = self.field.first(1 - me, terms.FIVE)
            kind = self.field.kind(self.stack[top], me)
            if self.field.count(1 - me, terms.FIVE) > 1 or kind < terms.FOUR:
                return 0
            if kind == terms.OPEN_FOUR:
                return 3
            end = top + 1
            last = -1
        elif self.field.count(me, terms.OPEN_FOUR):
            return 3
        elif self.field.count(me, terms.FOUR_PLUS) or self.field.count(me, terms.FOUR_THREE):
            end = self.field.gather(me, terms.FOUR_PLUS, terms.KINDS, self.stack, top)
        else:
            return 0
        for index in range(top, end if most else top):
            spot = self.stack[index]
            if last >= 0 and not self.field.related[self.field.size + spot - last]:
                continue
            if self.meter.tick():
                return 0
            self.field.play(spot)
            block = self.field.first(me, terms.FIVE)
            self.field.play(block)
            plies = self._fours(most - 1, spot, end)
            self.field.undo(block)
            self.field.undo(spot)
            if plies:
                return plies + 2
        return 0
