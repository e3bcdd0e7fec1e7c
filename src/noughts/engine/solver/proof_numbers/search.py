# cython: infer_types=True
"""Depth-first proof-number search for a win by one side, the attacker.

A position's proof number estimates the work that is left to prove the win. Where the attacker is to
move, it is that of the cheapest move. Where the defender is, it is the sum over the defences. The
search stays below a position until its number reaches a threshold, which says that another move has
become cheaper. It keeps no disproof numbers, since an attacker seldom runs out of moves to try. It
goes to the defence with the largest number instead, which is the likeliest to refute the attack.

A leaf is proven by a victory by continuous fours (VCF). A move is a threat if the attacker would
have such a win after a pass, and then only the replies in that win's relevance zone are searched.
After any other move, every reply is.

A win that is found is certain. The attacker tries only its best moves, so a failure proves nothing.
`top` is the first slot of the move stack that a node may use.
"""

from array import array

import cython

from noughts.engine.budget import Budget
from noughts.engine.evaluation import threats
from noughts.engine.evaluation.pattern_board import PatternBoard
from noughts.engine.move_stack import MoveStack
from noughts.engine.node_counter import NodeCounter
from noughts.engine.solver.proof_numbers.symmetric_keys import SymmetricKeys
from noughts.engine.solver.proof_numbers.table import ProofTable
from noughts.engine.solver.proof_numbers.vcf import VcfSearch
from noughts.engine.table_size import table_index_bits
from noughts.rules import State

PROVEN = _PROVEN = 0
HOPELESS = _HOPELESS = 1 << 30
"""The proof number of an attack that is not worth any more work."""

_UNSEEN = -1  # This stands for the proof number of a position that is not in the table.

# The first proof numbers of an attack that has not been tried, and a defence that leaves no VCF.
_NEW_ATTACK = 20
_NEW_DEFENCE = 10

# An attack costs a little more than its position's number, so that short wins are preferred, and
# more again for each move that is ordered before it.
_MOST_ATTACKS = 16
_COST_PER_MOVE = 2
_PERCENT_PER_RANK = 40
# The search changes to another attack only once that is clearly cheaper.
_SWITCH_PERCENT = 140

_STACK_SLOTS_PER_CELL = 40


class ProofNumberSearch:
    def __init__(
        self, state: State, board: PatternBoard, budget: Budget, *, has_fouls: bool
    ) -> None:
        """`board` holds `state`. A game that `has_fouls` forbids some of the free cells."""
        self.table = ProofTable(table_index_bits(budget))
        self.counter = NodeCounter(budget)
        self.board = board
        self.has_fouls = has_fouls
        self.vcf = VcfSearch(state, board if has_fouls else None, self.counter)
        self.keys = SymmetricKeys(state)
        self.squares = array("i", board.squares)
        squares = range(self.board.square_count)
        self.cells = array("i", [board.cells_by_square.get(square, -1) for square in squares])

        # Beside each move of the stack are the key and the proof number of the position after it.
        capacity = _STACK_SLOTS_PER_CELL * state.game.size
        self.stack = MoveStack(capacity)
        self.child_keys = array("q", [0]) * capacity
        self.child_numbers = array("q", [0]) * capacity
        self.last_top = capacity - 2 * state.game.size

        self.attacker = 0
        self.visits = 0

    def proof_number(self, attacker: int, threshold: int) -> int:
        """Search until a side's win is PROVEN, or its proof number is at least `threshold`."""
        self.attacker = attacker
        with cython.nogil:
            if self.board.turn != attacker:
                number = self._defend(threshold, True, 0)
            elif self.vcf.find(attacker):
                number = _PROVEN
            else:
                number = self._attack(threshold, 0)
        self.counter.raise_if_stopped()
        return number

    def continuation(self, path: list[int], budget: Budget) -> list[int]:
        """The next moves of the proof that has just been found, after the moves in `path`.

        They are the attacker's winning moves, or the defence that took the most work to refute. If
        the table has lost a part of the proof, it is proven again within `budget`. There are no
        moves if that fails.
        """
        self.counter = NodeCounter(budget)
        self.vcf.count_with(self.counter)
        for cell in path:
            self._play(cell)
        attacking = self.board.turn == self.attacker
        moves = self._winning_moves() if attacking else [self._hardest_defence()]
        for cell in reversed(path):
            self._undo(cell)
        self.counter.raise_if_stopped()
        return moves

    # The attacker's turn

    def _attack(self, threshold: int, top: int) -> int:
        """The proof number of a position in which no VCF has been found."""
        end = self._prepare_children(top, self._list_attacks(top), _MOST_ATTACKS)
        while True:
            best = top
            least_cost = second_cost = _HOPELESS
            for index in range(top, end):
                if self.child_numbers[index] == _PROVEN:
                    return _PROVEN
                cost = _cost_of_attack(self.child_numbers[index], index - top)
                second_cost = min(second_cost, max(cost, least_cost))
                if cost < least_cost:
                    best = index
                    least_cost = cost
            if least_cost >= threshold or self.counter.stopped:
                return least_cost
            limit = min(threshold, second_cost * _SWITCH_PERCENT // 100 + 1)
            self._visit(best, _number_that_costs(limit, best - top), end)

    def _list_attacks(self, top: int) -> int:
        if self.board.count_threats(1 - self.attacker, threats.FIVE):
            return self.board.list_threats(threats.COUNT, threats.FIVE, self.stack, top)
        end = self.board.list_threats(threats.TWO, threats.FOUR, self.stack, top)
        return end if end > top else self.board.list_free_squares(self.stack, top)

    # The defender's turn

    def _defend(self, threshold: int, is_new: bool, top: int) -> int:
        """The proof number of a position. One that `is_new` has not been searched before."""
        defender = 1 - self.attacker
        if not self.board.has_move() or self.board.count_threats(defender, threats.FIVE):
            return _HOPELESS
        must_block = self.board.count_threats(self.attacker, threats.FIVE) > 0
        if is_new and not must_block and self.vcf.find(defender):
            return _HOPELESS
        is_threat = must_block or self.vcf.find(self.attacker)
        # After any other move no reply will leave a VCF, so there is no need to look yet.
        if is_new and not is_threat and self.board.free_count * _NEW_DEFENCE >= threshold:
            return self.board.free_count * _NEW_DEFENCE
        number = self._refute(threshold, top, self._list_defences(is_threat, top))
        if number != _PROVEN or must_block or not self.has_fouls:
            return number
        # A mark outside the zone can change which moves are fouls, so it has to be refuted too.
        if self.board.count_threats(self.attacker, threats.OPEN_FOUR):
            return self._refute(threshold, top, self.board.list_defences(self.stack, top))
        return self._refute(threshold, top, self.board.list_free_squares(self.stack, top))

    def _list_defences(self, is_threat: bool, top: int) -> int:
        """List the moves that could stop the win that has just been found, or else all moves."""
        if self.board.count_threats(self.attacker, threats.FIVE):
            return self.board.list_threats(threats.COUNT, threats.FIVE, self.stack, top)
        free_end = self.board.list_free_squares(self.stack, top)
        if not is_threat:
            return free_end
        self.vcf.mark_zone()
        end = top
        for index in range(top, free_end):
            if self.vcf.in_zone[self.cells[self.stack.moves[index]]]:
                self.stack.moves[end] = self.stack.moves[index]
                end += 1
        return end

    def _refute(self, threshold: int, top: int, end: int) -> int:
        """Search the listed defences, and return the sum of their proof numbers."""
        end = self._prepare_children(top, end, end - top)
        while True:
            total = 0
            hardest = top
            unseen = end
            for index in range(end - 1, top - 1, -1):
                total += abs(self.child_numbers[index])  # An unseen defence counts as 1.
                if self.child_numbers[index] == _UNSEEN:
                    unseen = index
                if self.child_numbers[index] >= self.child_numbers[hardest]:
                    hardest = index
            if total == _PROVEN or total >= threshold or self.counter.stopped:
                return min(total, _HOPELESS)
            if unseen < end:
                self._look_for_vcf(unseen, end)
            else:
                self._visit(hardest, threshold - total + self.child_numbers[hardest], end)

    def _look_for_vcf(self, index: int, end: int) -> None:
        """Give an unseen defence its first proof number."""
        won = self.vcf.find_after(self.cells[self.stack.moves[index]], self.attacker)
        self._record(index, _PROVEN if won else _NEW_DEFENCE, 1)
        # Unless a mark can spoil its own side's line, the win works without this defence too. Then
        # it refutes all the other defences outside its zone.
        if not won or self.vcf.has_overlines or self.has_fouls:
            return
        self.vcf.mark_zone()
        for other in range(index + 1, end):
            in_zone = self.vcf.in_zone[self.cells[self.stack.moves[other]]]
            if self.child_numbers[other] == _UNSEEN and not in_zone:
                self._record(other, _PROVEN, 1)

    # Either side's turn

    def _prepare_children(self, top: int, end: int, most: int) -> int:
        """Sort the listed moves and look them up. Keep the best, and no two mirror images."""
        for index in range(top, end):
            self.stack.ordering_scores[index] = self._ordering_score(self.stack.moves[index])
        kept_end = top
        for index in range(top, min(end, top + most)):
            square = self.stack.pop_best(index, end)
            key = self.keys.key_after(self.cells[square], self.board.turn) ^ self.attacker
            if self.keys.mirrors_next_move() and self._is_listed(key, top, kept_end):
                continue
            self.stack.moves[kept_end] = square
            self.child_keys[kept_end] = key
            found = self.table.find(key)
            self.child_numbers[kept_end] = self.table.proof_number if found else _UNSEEN
            kept_end += 1
        return kept_end

    def _ordering_score(self, square: int) -> int:
        """What a move builds counts double for the attacker."""
        score = self.board.ordering_score(square)
        if self.board.turn == self.attacker:
            score += self.board.attack_scores[self.board.patterns[2 * square + self.attacker]]
        return score

    def _is_listed(self, key: int, top: int, end: int) -> bool:
        for index in range(top, end):  # noqa: SIM110 - a generator would need the GIL
            if self.child_keys[index] == key:
                return True
        return False

    def _visit(self, index: int, threshold: int, top: int) -> None:
        """Search the position after one of the listed moves, and record its new proof number."""
        cell = self.cells[self.stack.moves[index]]
        visits_before = self.visits
        self.visits += 1
        self.counter.count_node()
        self._play(cell)
        if top > self.last_top:
            number = _HOPELESS
        elif self.board.turn == self.attacker:
            number = self._attack(threshold, top)
        else:
            number = self._defend(threshold, self.child_numbers[index] == _UNSEEN, top)
        self._undo(cell)
        self._record(index, number, self.visits - visits_before)

    def _record(self, index: int, number: int, work: int) -> None:
        self.child_numbers[index] = number
        self.table.store(self.child_keys[index], number, work)

    def _play(self, cell: int) -> None:
        self.vcf.place(cell, self.board.turn)
        self.keys.place(cell, self.board.turn)
        self.board.play(self.squares[cell])

    def _undo(self, cell: int) -> None:
        self.board.undo(self.squares[cell])
        self.keys.remove(cell, self.board.turn)
        self.vcf.remove(cell, self.board.turn)

    # Reading a proof

    def _winning_moves(self) -> list[int]:
        if self.vcf.find(self.attacker):
            return self.vcf.shortest_win()
        if proven := self._proven_attacks():
            return proven[:1]
        if self.vcf.find_thoroughly(self.attacker):
            return self.vcf.shortest_win()
        with cython.nogil:
            self._attack(_HOPELESS, 0)
        return self._proven_attacks()[:1]

    def _proven_attacks(self) -> list[int]:
        free_end = self.board.list_free_squares(self.stack, 0)
        return [
            self.cells[self.stack.moves[index]]
            for index in range(self._prepare_children(0, free_end, free_end))
            if self.child_numbers[index] == _PROVEN
        ]

    def _hardest_defence(self) -> int:
        end = self._list_defences(self.vcf.find(self.attacker), 0)
        if end == 0:
            end = self.board.list_free_squares(self.stack, 0)
        hardest = 0
        most_work = 0
        for index in range(self._prepare_children(0, end, end)):
            if self.table.find(self.child_keys[index]) and self.table.work > most_work:
                hardest = index
                most_work = self.table.work
        return self.cells[self.stack.moves[hardest]]


def _cost_of_attack(number: int, rank: int) -> int:
    """What a move adds up to for the attacker, given its proof number and its place in the list."""
    if number == _UNSEEN:
        number = _NEW_ATTACK
    return min(_HOPELESS, (number + _COST_PER_MOVE) * (100 + _PERCENT_PER_RANK * rank) // 100)


def _number_that_costs(cost: int, rank: int) -> int:
    """A proof number at which `_cost_of_attack` has reached `cost`."""
    return cost * 100 // (100 + _PERCENT_PER_RANK * rank) - _COST_PER_MOVE + 1
