# cython: infer_types=True
"""Alpha-beta for Ultimate.

A small board is worth each side's chance of taking it if its cells fell at random. A line of
boards is worth the product of three such chances.
"""

from array import array
from functools import cache

import cython

from noughts.engine import bits, terms
from noughts.engine.budget import Budget
from noughts.engine.memory import Memory, hash_keys
from noughts.engine.meter import Meter
from noughts.rules import State, cells_in, game_for


@cache
def _tables() -> tuple["array[int]", "array[int]", "array[int]"]:
    """For a set of marks: the cells that would finish a line, and its number in base 3.

    Then, by `own number + 2 * other's number`, the chance of taking a board, out of 1024.
    """
    small = game_for("3x3")
    lined = [any([marks & mask == mask for mask in small.line_masks]) for marks in range(512)]  # noqa: C419
    finishes = [sum([1 << c for c in range(9) if lined[marks | 1 << c]]) for marks in range(512)]
    thirds = [int(format(marks, "b"), 3) for marks in range(512)]
    chances = array("i", [0]) * 3**9
    for own in range(511, -1, -1):
        for theirs in range(511, -1, -1):
            if own & theirs or lined[theirs]:
                continue
            number = thirds[own] + 2 * thirds[theirs]
            steps = [thirds[1 << cell] for cell in cells_in(511 ^ own ^ theirs)]
            total = sum([chances[number + step] + chances[number + 2 * step] for step in steps])
            chances[number] = 1024 if lined[own] else total // max(1, 2 * len(steps))
    return array("i", finishes), array("i", thirds), chances


class NestedSearch:
    def __init__(self, state: State, budget: Budget, memory_bits: int, exact: bool) -> None:
        """An `exact` search prunes nothing and estimates nothing, so its wins are proofs."""
        self.meter = Meter(budget)
        self.memory = Memory(memory_bits)
        self.exact = exact
        self.finishes, self.thirds, self.chances = _tables()
        self.keys = hash_keys()
        self.marks = array("i", [0]) * 18  # by 9 * side + board, as is `move_probabilities`
        self.move_probabilities = array("i", [0]) * 18
        self.won = array("i", [0, 0])
        self.closed = 0
        self.key = 0
        self.stack = array("i", [0]) * (81 * 83)
        self.ranks = array("i", [0]) * (81 * 83)
        self.history = array("i", [0]) * 162
        for side, held in enumerate([state.x, state.o]):
            for cell in cells_in(held):
                self._toggle(cell, side)
        for board in range(9):
            self._assess(board)
        self.turn = int(state.turn == "O")
        self.playable = state.legal_moves

    def moves(self) -> list[int]:
        ranked = [(-self._promise(cell, self.turn), cell) for cell in self.playable]
        return [cell for _, cell in sorted(ranked)]

    def impulses(self) -> list[int]:
        """The moves by what they do on their own board, wherever they send the opponent."""
        ranked = [(-self._gain(cell, self.turn), cell) for cell in self.playable]
        return [cell for _, cell in sorted(ranked)]

    def value(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        if self._winning_cells(cell // 9, self.turn) >> cell % 9 & 1:
            return terms.WIN - 1
        with cython.nogil:
            value = self._after(cell, self.turn, depth - 1, alpha, beta, 0)
        self.meter.settle()
        return value

    def _toggle(self, cell: int, side: int) -> None:
        self.marks[9 * side + cell // 9] ^= 1 << cell % 9
        self.key ^= self.keys[2 * cell + side]

    def _assess(self, board: int) -> None:
        first = self.thirds[self.marks[board]]
        second = self.thirds[self.marks[9 + board]]
        self.move_probabilities[board] = self.chances[first + 2 * second]
        self.move_probabilities[9 + board] = self.chances[second + 2 * first]
        self.closed &= ~(1 << board)
        for side in range(2):
            self.won[side] &= ~(1 << board)
            if self.finishes[self.marks[9 * side + board]] == 511:  # only a whole line gives that
                self.won[side] |= 1 << board
                self.closed |= 1 << board
        if self.marks[board] | self.marks[9 + board] == 511:
            self.closed |= 1 << board

    def _free(self, board: int) -> int:
        return 511 ^ self.marks[board] ^ self.marks[9 + board]

    def _winning_cells(self, board: int, side: int) -> int:
        if not self.finishes[self.won[side]] >> board & 1:
            return 0
        return self.finishes[self.marks[9 * side + board]] & self._free(board)

    def _prospects(self, side: int) -> int:
        base = 9 * side
        total = self.move_probabilities[base + 4] * (
            self.move_probabilities[base] * self.move_probabilities[base + 8]
            + self.move_probabilities[base + 2] * self.move_probabilities[base + 6]
            >> 10
        )
        for index in range(3):
            row = base + 3 * index
            column = base + index
            total += (
                self.move_probabilities[row] * self.move_probabilities[row + 1] >> 10
            ) * self.move_probabilities[row + 2]
            total += (
                self.move_probabilities[column] * self.move_probabilities[column + 3] >> 10
            ) * self.move_probabilities[column + 6]
        return total >> 8

    def _gain(self, cell: int, side: int) -> int:
        board = cell // 9
        own = self.thirds[self.marks[9 * side + board] | 1 << cell % 9]
        theirs = self.thirds[self.marks[9 - 9 * side + board]]
        gain = self.chances[own + 2 * theirs] - self.move_probabilities[9 * side + board]
        return gain + self.move_probabilities[9 - 9 * side + board] - self.chances[theirs + 2 * own]

    def _promise(self, cell: int, side: int) -> int:
        target = cell % 9
        rank = self._gain(cell, side) + self.history[81 * side + cell]
        if self.closed >> target & 1:
            return rank - 900
        if self.finishes[self.marks[9 - 9 * side + target]] & self._free(target):
            return rank - 500
        return rank

    def _after(self, cell: int, side: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        self._toggle(cell, side)
        self._assess(cell // 9)
        value = -self._search(cell % 9, 1 - side, depth, -beta, -alpha, ply + 1)
        self._toggle(cell, side)
        self._assess(cell // 9)
        return value

    def _search(self, target: int, side: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        anywhere = self.closed >> target & 1
        boards = 511 ^ self.closed if anywhere else 1 << target
        if self.meter.tick() or not boards:
            return 0
        deciding = boards & self.finishes[self.won[side]]
        while deciding:
            if self._winning_cells(bits.lowest(deciding), side):
                return terms.WIN - ply - 1
            deciding &= deciding - 1
        if alpha >= terms.WIN - ply - 3:
            return alpha
        if depth <= 0:
            return 0 if self.exact else self._estimate(side, anywhere)

        key = self.key ^ self.keys[200 + (9 if anywhere else target)]
        known = self.memory.recall(key, depth, alpha, beta, ply)
        if known != terms.UNKNOWN:
            return known
        best_cell = self.memory.move
        top = 81 * ply
        end = self._gather(boards, side, top, best_cell)
        floor = alpha
        best = -terms.WIN
        for index in range(top, end):
            cell = self._pick(index, end)
            value = alpha + 1
            if index > top:
                less = 0 if self.exact or depth < 3 else (index - top > 1) + (index - top > 5)
                value = self._after(cell, side, depth - 1 - less, alpha, alpha + 1, ply)
                if value > alpha and not less and beta - alpha == 1:
                    best = value
                    best_cell = cell
                    break
            if value > alpha:
                value = self._after(cell, side, depth - 1, alpha, beta, ply)
            best = max(best, value)
            if value > alpha:
                alpha = value
                best_cell = cell
            if value >= beta or self.meter.stopped:
                break
        if best >= beta:
            self.history[81 * side + best_cell] += (600 - self.history[81 * side + best_cell]) >> 5
        if not self.meter.stopped:
            self.memory.note(key, depth, floor, beta, ply, best, best_cell)
        return best

    def _estimate(self, side: int, anywhere: int) -> int:
        own = self._prospects(side)
        theirs = self._prospects(1 - side)
        whole = own + theirs + 1500
        return own * (1400 if anywhere else 1100) // whole - theirs * 1000 // whole

    def _gather(self, boards: int, side: int, end: int, first: int) -> int:
        while boards:
            board = bits.lowest(boards)
            boards &= boards - 1
            free = self._free(board)
            while free:
                cell = 9 * board + bits.lowest(free)
                free &= free - 1
                self.stack[end] = cell
                self.ranks[end] = 100_000 if cell == first else self._promise(cell, side)
                end += 1
        return end

    def _pick(self, start: int, end: int) -> int:
        best = start
        for index in range(start + 1, end):
            if self.ranks[index] > self.ranks[best]:
                best = index
        cell = self.stack[best]
        self.stack[best] = self.stack[start]
        self.ranks[best] = self.ranks[start]
        return cell
