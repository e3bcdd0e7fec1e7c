# cython: infer_types=True
"""Finds a victory by continuous fours (VCF): a win in which every reply is forced.

The names are Gomoku's. With any length of line, a "four" is a line that lacks one of a side's
marks, and a "pair" is the two free cells of a line that lacks two. Playing either cell of a pair
makes a four, and forces the defender to play the other. A four is "idle" if it makes no new pair.

The search needs so little of a position that it keeps a tally for each line, which is quicker than
playing on a pattern board:

    bits   high..8                 7..4        3..0
           sum of its free cells   O's marks   X's marks
"""

from array import array
from itertools import accumulate

from noughts.engine.evaluation.pattern_board import PatternBoard
from noughts.engine.node_counter import NodeCounter
from noughts.engine.zobrist import zobrist_keys
from noughts.rules import SIDES, State, cells_in

_MOST_FOURS = 32
_QUICK_NODES = 1000
_QUICK_IDLE_FOURS = 1
_THOROUGH_NODES = 200_000
_FAILURE_SLOTS = 1 << 16

_FREE = 2  # This is the owner of a cell that neither side holds.
# A `block` is the cell that the attacker has to play to stop a four, or else one of these.
_NO_BLOCK = -1
_SEVERAL_BLOCKS = -2


class VcfSearch:
    """A win that it finds is certain. It gives up early, so it may miss one."""

    def __init__(self, state: State, referee: PatternBoard | None, counter: NodeCounter) -> None:
        """A game with fouls needs a `referee`, which the caller keeps in the same position."""
        game = state.game
        self.referee = referee
        self.squares = array("i", referee.squares if referee else range(game.size))
        self.counter = counter
        self.line_length = game.line_length
        self.line_count = len(game.lines)
        self.cell_count = game.size
        self.line_cells = array("i", [cell for line in game.lines for cell in line])
        # A cell's lines are listed in `lines_through`, from `first_slots[cell]`.
        self.lines_through = array("i", [line for lines in game.lines_through for line in lines])
        self.first_slots = array("i", accumulate(map(len, game.lines_through), initial=0))
        # From `2 * (side * line_count + line)`: two cells that would make the line too long. A
        # spare cell, which is always free, stands for none.
        overline_masks = game.overline_masks_of("X") + game.overline_masks_of("O")
        ends = [[*cells_in(mask), game.size, game.size][:2] for mask in overline_masks]
        self.overline_cells = array("i", [cell for cells in ends for cell in cells])
        self.has_overlines = any(overline_masks)

        self.owners = array("B", [_FREE]) * (game.size + 1)
        self.tallies = array("i", [sum(line) << 8 for line in game.lines])
        self.zobrist_keys = zobrist_keys()
        self.key = 0
        for side, name in enumerate(SIDES):
            for cell in cells_in(state.marks_of(name)):
                self.place(cell, side)

        self.attacker = 0
        self.most_idle_fours = 0
        self.nodes_left = 0
        # A stack of each node's pairs: their lines, and from `2 * index` their two cells.
        self.pair_lines = array("i", [0]) * (_MOST_FOURS * self.line_count)
        self.pair_cells = array("i", [0]) * (_MOST_FOURS * self.line_count * 2)
        # By cell, for `_has_double_four`: the other cell of a pair that it is in, or -1.
        self.partners = array("i", [-1]) * game.size
        # Positions where no win was found: a key, with the number of fours allowed as its low byte.
        self.failures = array("q", [0]) * _FAILURE_SLOTS
        # Both sides' moves on the way to the current node, and those of the last win.
        self.path = array("i", [0]) * (2 * _MOST_FOURS + 1)
        self.win = array("i", [0]) * (2 * _MOST_FOURS + 1)
        self.win_length = 0
        self.in_zone = array("B", [0]) * game.size  # It is filled in by `mark_zone`.

    def count_with(self, counter: NodeCounter) -> None:
        self.counter = counter

    def place(self, cell: int, side: int) -> None:
        self.owners[cell] = side
        self._add_to_tallies(cell, side, (1 << 4 * side) - (cell << 8))

    def remove(self, cell: int, side: int) -> None:
        self.owners[cell] = _FREE
        self._add_to_tallies(cell, side, (cell << 8) - (1 << 4 * side))

    def find(self, attacker: int) -> bool:
        """Whether a quick search finds a win for `attacker`, supposing that it is to move."""
        self.attacker = attacker
        self.most_idle_fours = _QUICK_IDLE_FOURS
        return self._search(_MOST_FOURS, _QUICK_NODES)

    def find_after(self, defence: int, attacker: int) -> bool:
        """The same, after a move by the defender. The move is taken back again."""
        self.place(defence, 1 - attacker)
        if self.referee is not None:
            self.referee.play(self.squares[defence])
        won = self.find(attacker)
        if self.referee is not None:
            self.referee.undo(self.squares[defence])
        self.remove(defence, 1 - attacker)
        return won

    def find_thoroughly(self, attacker: int) -> bool:
        self.failures = array("q", [0]) * _FAILURE_SLOTS
        self.attacker = attacker
        self.most_idle_fours = _MOST_FOURS
        return self._search(_MOST_FOURS, _THOROUGH_NODES)

    def shortest_win(self) -> list[int]:
        """The moves of the win that has just been found, or of a shorter one."""
        for most_fours in range(1, self.win_length // 2):
            if self._search(most_fours, _QUICK_NODES):
                break
        return [self.win[ply] for ply in range(self.win_length)]

    def mark_zone(self) -> None:
        """Find the relevance zone of the win that has just been found.

        One more mark of the defender's can stop that win only by taking one of its cells, or by
        making a four at some time in its course. A mark outside the zone does neither.
        """
        for cell in range(self.cell_count):
            self.in_zone[cell] = 0
        for line in range(self.line_count):
            self._mark_defenders_pair(line)
        # A four that the defender makes with its last block comes too late.
        for ply in range(self.win_length - 3):
            cell = self.win[ply]
            self.place(cell, self.attacker ^ ply & 1)
            if ply & 1:
                for slot in range(self.first_slots[cell], self.first_slots[cell + 1]):
                    self._mark_defenders_pair(self.lines_through[slot])
        for ply in range(self.win_length):
            self.in_zone[self.win[ply]] = 1
            if ply < self.win_length - 3:
                self.remove(self.win[ply], self.attacker ^ ply & 1)

    # The search. A node's pairs are those from `top` to `end`.

    def _search(self, most_fours: int, most_nodes: int) -> bool:
        self.counter.count_node()
        self.nodes_left = most_nodes
        own_four = self._tally_of(self.attacker, 1)
        own_pair = self._tally_of(self.attacker, 2)
        their_four = self._tally_of(1 - self.attacker, 1)
        end = 0
        block = _NO_BLOCK
        for line in range(self.line_count):
            marks = self.tallies[line] & 255
            if marks == own_pair:
                end = self._add_pair(line, end)
            elif marks == their_four:
                block = self._add_block(line, block)
            elif marks == own_four and not self._is_too_long(line, self.attacker):
                self.path[0] = self.tallies[line] >> 8
                return self._accept_win(1)
        if self._has_failed(self.key, most_fours):
            return False
        if self._wins(0, end, block, 0, most_fours, 0):
            return True
        self._store_failure(most_fours)  # A search that gave up would only give up again.
        return False

    def _wins(self, top: int, end: int, block: int, ply: int, fours: int, idle: int) -> bool:
        """Whether the attacker wins with so many more `fours`, having played `idle` idle ones."""
        if block == _SEVERAL_BLOCKS:
            return False
        if self._has_double_four(top, end, block, ply):
            return True
        # The newest pairs come first, since they are the ones that the last move has made.
        for index in range(2 * end - 1, 2 * top - 1, -1):
            if fours == 1 or self.nodes_left <= 0:
                return False
            if block in (_NO_BLOCK, self.pair_cells[index]):
                self.path[ply] = self.pair_cells[index]
                self.path[ply + 1] = self.pair_cells[index ^ 1]
                if self._wins_after_four(top, end, ply, fours - 1, idle):
                    return True
        return False

    def _wins_after_four(self, top: int, end: int, ply: int, fours: int, idle: int) -> bool:
        """The four is at `path[ply]`, and the defender's reply follows it."""
        four = self.path[ply]
        reply = self.path[ply + 1]
        defender = 1 - self.attacker
        key = self.key ^ self._key_of(four, self.attacker) ^ self._key_of(reply, defender)
        if self._has_failed(key, fours):
            return False
        self.nodes_left = 0 if self.counter.count_node() else self.nodes_left - 1
        self.place(four, self.attacker)
        self.place(reply, defender)
        kept_end = self._copy_unbroken_pairs(top, end)
        new_end = self._add_pairs_through(four, kept_end)
        if new_end == kept_end:
            idle += 1
        won = False
        if idle <= self.most_idle_fours:
            won = self._wins(end, new_end, self._block_after(reply), ply + 2, fours, idle)
            if not won and self.nodes_left > 0:
                self._store_failure(fours)
        self.remove(reply, defender)
        self.remove(four, self.attacker)
        return won

    def _has_double_four(self, top: int, end: int, block: int, ply: int) -> bool:
        """Whether a cell that may be played is paired with two others, which wins."""
        won = False
        for index in range(2 * top, 2 * end):
            cell = self.pair_cells[index]
            partner = self.pair_cells[index ^ 1]
            if self.partners[cell] not in (-1, partner) and block in (_NO_BLOCK, cell):
                self.path[ply] = cell
                self.path[ply + 1] = self.partners[cell]
                self.path[ply + 2] = partner
                won = self._accept_win(ply + 3)
                if won:
                    break
            self.partners[cell] = partner
        for index in range(2 * top, 2 * end):
            self.partners[self.pair_cells[index]] = -1
        return won

    def _accept_win(self, length: int) -> bool:
        """Keep the path as the win, unless one of its moves is a foul."""
        if self.referee is not None and _has_foul(self.referee, self, length):
            return False
        for ply in range(length):
            self.win[ply] = self.path[ply]
        self.win_length = length
        return True

    def _has_failed(self, key: int, fours: int) -> bool:
        entry = self.failures[self._failure_slot(key)]
        return entry >> 8 == key >> 8 and entry & 255 >= fours

    def _store_failure(self, fours: int) -> None:
        self.failures[self._failure_slot(self.key)] = self.key >> 8 << 8 | fours

    def _failure_slot(self, key: int) -> int:
        """The two sides have different slots, since the key does not say which of them attacks."""
        return (key & _FAILURE_SLOTS - 1) ^ self.attacker

    # Pairs and blocks

    def _add_pair(self, line: int, end: int) -> int:
        if self._is_too_long(line, self.attacker):
            return end
        cell = self._first_free_cell(line)
        self.pair_lines[end] = line
        self.pair_cells[2 * end] = cell
        self.pair_cells[2 * end + 1] = (self.tallies[line] >> 8) - cell
        return end + 1

    def _add_pairs_through(self, cell: int, end: int) -> int:
        own_pair = self._tally_of(self.attacker, 2)
        for slot in range(self.first_slots[cell], self.first_slots[cell + 1]):
            if self.tallies[self.lines_through[slot]] & 255 == own_pair:
                end = self._add_pair(self.lines_through[slot], end)
        return end

    def _copy_unbroken_pairs(self, top: int, end: int) -> int:
        """Start a child's list, at `end`, with those of a node's pairs that it still has."""
        own_pair = self._tally_of(self.attacker, 2)
        new_end = end
        for index in range(top, end):
            line = self.pair_lines[index]
            if self.tallies[line] & 255 == own_pair and not self._is_too_long(line, self.attacker):
                self.pair_lines[new_end] = line
                self.pair_cells[2 * new_end] = self.pair_cells[2 * index]
                self.pair_cells[2 * new_end + 1] = self.pair_cells[2 * index + 1]
                new_end += 1
        return new_end

    def _add_block(self, line: int, block: int) -> int:
        """Where the attacker has to block, given one more four of the defender's."""
        if self._is_too_long(line, 1 - self.attacker):
            return block
        cell = self.tallies[line] >> 8
        return cell if block in (_NO_BLOCK, cell) else _SEVERAL_BLOCKS

    def _block_after(self, reply: int) -> int:
        their_four = self._tally_of(1 - self.attacker, 1)
        block = _NO_BLOCK
        for slot in range(self.first_slots[reply], self.first_slots[reply + 1]):
            if self.tallies[self.lines_through[slot]] & 255 == their_four:
                block = self._add_block(self.lines_through[slot], block)
        return block

    def _mark_defenders_pair(self, line: int) -> None:
        if self.tallies[line] & 255 == self._tally_of(1 - self.attacker, 2):
            cell = self._first_free_cell(line)
            self.in_zone[cell] = 1
            self.in_zone[(self.tallies[line] >> 8) - cell] = 1

    # Lines

    def _add_to_tallies(self, cell: int, side: int, change: int) -> None:
        self.key ^= self._key_of(cell, side)
        for slot in range(self.first_slots[cell], self.first_slots[cell + 1]):
            self.tallies[self.lines_through[slot]] += change

    def _key_of(self, cell: int, side: int) -> int:
        return self.zobrist_keys[2 * cell + side]

    def _tally_of(self, side: int, missing: int) -> int:
        """The low byte of the tally of a line that `side` holds, apart from some free cells."""
        return self.line_length - missing << 4 * side

    def _is_too_long(self, line: int, side: int) -> bool:
        """Whether `side` would make an overline by filling a line."""
        if not self.has_overlines:
            return False
        slot = 2 * (side * self.line_count + line)
        before = self.owners[self.overline_cells[slot]]
        return side in (before, self.owners[self.overline_cells[slot + 1]])

    def _first_free_cell(self, line: int) -> int:
        slot = self.line_length * line
        while self.owners[self.line_cells[slot]] != _FREE:
            slot += 1
        return self.line_cells[slot]


def _has_foul(referee: PatternBoard, search: VcfSearch, length: int) -> bool:
    """Whether a move of a search's path is forbidden. The defender passes first, if need be."""
    passes = referee.turn != search.attacker
    if passes:
        referee.null_move()
    played = 0
    while played < length and not referee.is_forbidden(search.squares[search.path[played]]):
        referee.play(search.squares[search.path[played]])
        played += 1
    for ply in range(played - 1, -1, -1):
        referee.undo(search.squares[search.path[ply]])
    if passes:
        referee.null_move()
    return played < length
