# cython: infer_types=True
"""Evaluates five in a row with a small neural network, in integers.

1. Each free cell has eight rows of the embeddings: a line code and a shape pair in each of four
   directions. Their sum, clipped, is the cell's features.
2. The features of all cells are added up. Those of the empty board are taken away, so that one
   network serves every size of board.
3. Two dense layers turn the totals into the score.
4. A move's policy comes from the features of its cell and the eight round it, and from step 3.

Only the cells in line with a mark that has come or gone need step 1 again. The network sees the
board as the mover does, so it keeps one set of features for each side.

The methods here are the scalar path. line_network_avx2.h gives the same numbers faster.
"""

from array import array
from typing import TYPE_CHECKING

import cython

from noughts.engine import bits
from noughts.engine.evaluation import cpu, line_codes, line_network_weights
from noughts.engine.evaluation.flat_board import FlatBoard
from noughts.engine.evaluation.line_network_weights import LineNetworkWeights, cache_aligned
from noughts.engine.move_stack import MoveStack

if TYPE_CHECKING:
    from noughts.engine.evaluation import line_network_avx2

HAS_VECTOR_PATH: bool = cpu.has_avx2()

# Compiled code can read these only as C variables of its own module.
_FIRST_DIAGONAL_ROW = line_network_weights.FIRST_DIAGONAL_ROW
_FIRST_SHAPE_ROW = line_network_weights.FIRST_SHAPE_ROW
_TAKEN_ROW = line_network_weights.TAKEN_ROW
_CHANNELS = line_network_weights.CHANNELS
_HIDDEN = line_network_weights.HIDDEN
_LARGEST_FEATURE = line_network_weights.LARGEST_FEATURE
_LARGEST_TOTAL = line_network_weights.LARGEST_TOTAL
_LARGEST_HIDDEN = line_network_weights.LARGEST_HIDDEN

# Shifting a sum of products by this much brings it to HIDDEN_SCALE.
_FIRST_SHIFT = 10
_LATER_SHIFT = 9

_LARGEST_ESTIMATE = 3000


class LineNetwork:
    def __init__(
        self,
        board: FlatBoard,
        weights: LineNetworkWeights,
        heads: tuple[int, int],
        *,
        vectors: bool,
    ) -> None:
        """The board must be empty now, and the network follows it from then on.

        `heads` are X's and O's. With `vectors`, the vector path is used if the processor has it.
        """
        self.board = board
        self.uses_vectors = vectors and HAS_VECTOR_PATH
        self.heads = array("i", heads)
        self.codes_by_window = line_codes.codes_by_window()
        self.embeddings = weights.embeddings
        self.first_weights, self.first_biases = weights.first_weights, weights.first_biases
        self.second_weights, self.second_biases = weights.second_weights, weights.second_biases
        self.value_weights, self.value_biases = weights.value_weights, weights.value_biases
        self.context_weights, self.context_biases = weights.context_weights, weights.context_biases
        self.filters, self.policy_weights = weights.filters, weights.policy_weights

        # A slot is `side * square_count + square`. Each has 8 rows and _CHANNELS features.
        slots = 2 * self.board.square_count
        self.rows = array("H", [_TAKEN_ROW]) * (8 * slots)
        self.features = cache_aligned(array("h", [0]) * (_CHANNELS * slots))
        self.totals = array("i", [0]) * (2 * _CHANNELS)
        self.seen_marks = array("Q", [0]) * (4 * self.board.set_words)
        """For each side, the board's `mark_sets` as they were when its features were updated."""
        self.changed_slots = array("i", [0]) * (4 * self.board.square_count)
        self.change_count = 0

        self.clipped_totals = array("h", [0]) * _CHANNELS
        self.first_outputs = array("h", [0]) * _HIDDEN
        self.second_outputs = array("h", [0]) * _HIDDEN
        self.context = array("h", [0]) * _HIDDEN
        self._read_empty_board()

    def evaluate(self) -> int:
        """The position's score for the side to move."""
        head = self.heads[self.board.turn]
        self._run_first_layer(head)
        self._run_later_layer(self.second_weights, self.second_biases, head, self.second_outputs)
        total = self.value_biases[head]
        for unit in range(_HIDDEN):
            total += self.second_outputs[unit] * self.value_weights[_HIDDEN * head + unit]
        return max(-_LARGEST_ESTIMATE, min(_LARGEST_ESTIMATE, self._as_score(total)))

    def score_moves(self, stack: MoveStack, start: int, end: int) -> None:
        """Set the ordering scores of some moves to 200 times the policy's logits."""
        head = self.heads[self.board.turn]
        self._run_first_layer(head)
        self._run_later_layer(self.context_weights, self.context_biases, head, self.context)
        first_slot = self.board.turn * self.board.square_count
        for index in range(start, end):
            logit = self._logit(first_slot + stack.moves[index], head)
            stack.ordering_scores[index] = self._as_score(logit)

    def input_rows(self) -> bytes:
        """For training: each square's eight rows as the mover sees them, in 16 bits each."""
        self._follow_board()
        start = 8 * self.board.turn * self.board.square_count
        return bytes(self.rows[start : start + 8 * self.board.square_count])

    def _as_score(self, log_odds: int) -> int:
        """The log-odds come at HIDDEN_SCALE times WEIGHT_SCALE, which is 2 to the power of 17."""
        return (log_odds >> 7) * 200 >> 10

    # Steps 1 and 2

    def _read_empty_board(self) -> None:
        for side in range(2):
            for square in self.board.squares:
                for direction in range(4):
                    self._read_line(square, direction, side)
                self._update_features(side)
        for index in range(2 * _CHANNELS):
            self.totals[index] = 0

    def _follow_board(self) -> None:
        """Bring the mover's features up to date with the marks that have come or gone."""
        side = self.board.turn
        words = self.board.set_words
        for word in range(words):
            changed = 0
            for owner in range(2):
                marks = self.board.mark_sets[owner * words + word]
                changed |= marks ^ self.seen_marks[(2 * side + owner) * words + word]
                self.seen_marks[(2 * side + owner) * words + word] = marks
            while changed:
                self._read_lines_through(64 * word + bits.lowest(changed), side)
                self._update_features(side)
                changed &= changed - 1

    def _read_lines_through(self, square: int, side: int) -> None:
        if not self.board.is_free[square]:
            slot = side * self.board.square_count + square
            for index in range(8):
                self.rows[8 * slot + index] = _TAKEN_ROW
            self._note_change(slot)
        reach = self.board.reach
        for direction in range(4):
            step = self.board.steps[direction]
            for distance in range(-reach, reach + 1):
                if self.board.is_free[square + distance * step]:
                    self._read_line(square + distance * step, direction, side)

    def _read_line(self, square: int, direction: int, side: int) -> None:
        """Find a free square's two rows for one direction."""
        window = self.board.windows[4 * square + direction]
        pair = self.board.shape_pairs[4 * square + direction]
        if self.board.reach > 4:  # Drop the fifth bit of each group. The shapes take it in.
            window = window & 0xF | window >> 1 & 0xF0 | window >> 2 & 0xF00 | window >> 3 & 0xF000
        if side:
            window = window >> 8 | (window & 0xFF) << 8
            pair = pair >> 4 | (pair & 0xF) << 4
        line_row = self.codes_by_window[window]
        if direction >= 2:
            line_row += _FIRST_DIAGONAL_ROW
        shape_row = _FIRST_SHAPE_ROW + 256 * self.heads[side] + pair
        slot = side * self.board.square_count + square
        index = 8 * slot + 2 * direction
        if self.rows[index] != line_row or self.rows[index + 1] != shape_row:
            self.rows[index] = line_row
            self.rows[index + 1] = shape_row
            self._note_change(slot)

    def _note_change(self, slot: int) -> None:
        self.changed_slots[self.change_count] = slot
        self.change_count += 1

    def _update_features(self, side: int) -> None:
        count = self.change_count
        self.change_count = 0
        if self.uses_vectors:
            line_network_avx2.update_features(
                cython.address(self.embeddings[0]),
                cython.address(self.rows[0]),
                cython.address(self.changed_slots[0]),
                count,
                cython.address(self.features[0]),
                cython.address(self.totals[_CHANNELS * side]),
            )
            return
        for change in range(count):
            slot = self.changed_slots[change]
            for channel in range(_CHANNELS):
                feature = 0
                for index in range(8 * slot, 8 * slot + 8):
                    feature += self.embeddings[_CHANNELS * self.rows[index] + channel]
                feature = max(0, min(_LARGEST_FEATURE, feature))
                old_feature = self.features[_CHANNELS * slot + channel]
                self.features[_CHANNELS * slot + channel] = feature
                self.totals[_CHANNELS * side + channel] += feature - old_feature

    # Step 3

    def _run_first_layer(self, head: int) -> None:
        self._follow_board()
        for channel in range(_CHANNELS):
            total = self.totals[_CHANNELS * self.board.turn + channel]
            self.clipped_totals[channel] = max(-_LARGEST_TOTAL, min(_LARGEST_TOTAL, total))
        self._run_dense_layer(
            self.clipped_totals,
            self.first_weights,
            self.first_biases,
            head,
            _FIRST_SHIFT,
            self.first_outputs,
        )

    def _run_later_layer(
        self, weights: memoryview, biases: memoryview, head: int, outputs: "array[int]"
    ) -> None:
        self._run_dense_layer(self.first_outputs, weights, biases, head, _LATER_SHIFT, outputs)

    def _run_dense_layer(
        self,
        inputs: "array[int]",
        weights: memoryview,
        biases: memoryview,
        head: int,
        shift: int,
        outputs: "array[int]",
    ) -> None:
        count = len(inputs)
        start = head * count * _HIDDEN
        if self.uses_vectors:
            line_network_avx2.dense_layer(
                cython.address(inputs[0]),
                count,
                cython.address(weights[start]),
                cython.address(biases[_HIDDEN * head]),
                shift,
                cython.address(outputs[0]),
            )
            return
        for unit in range(_HIDDEN):
            total = biases[_HIDDEN * head + unit]
            for pair in range(count >> 1):
                index = start + 2 * (_HIDDEN * pair + unit)
                total += inputs[2 * pair] * weights[index]
                total += inputs[2 * pair + 1] * weights[index + 1]
            outputs[unit] = max(0, min(_LARGEST_HIDDEN, total >> shift))

    # Step 4

    def _logit(self, slot: int, head: int) -> int:
        here = _CHANNELS * slot
        down = _CHANNELS * self.board.steps[1]
        if self.uses_vectors:
            return line_network_avx2.logit(
                cython.address(self.features[here]),
                down,
                cython.address(self.filters[3 * _HIDDEN * head]),
                cython.address(self.context[0]),
                cython.address(self.policy_weights[_HIDDEN * head]),
            )
        logit = 0
        for unit in range(_HIDDEN):
            index = here + unit
            sides = self._left_and_right(index)
            sides += self.features[index - down] + self.features[index + down]
            corners = self._left_and_right(index - down) + self._left_and_right(index + down)
            first_filter = 3 * _HIDDEN * head + unit
            total = (
                self.context[unit]
                + self._filtered(self.features[index], first_filter)
                + self._filtered(sides, first_filter + _HIDDEN)
                + self._filtered(corners, first_filter + 2 * _HIDDEN)
            )
            logit += (
                max(0, min(_LARGEST_HIDDEN, total)) * self.policy_weights[_HIDDEN * head + unit]
            )
        return logit

    def _left_and_right(self, index: int) -> int:
        return self.features[index - _CHANNELS] + self.features[index + _CHANNELS]

    def _filtered(self, features: int, filter_index: int) -> int:
        """The product, rounded to HIDDEN_SCALE."""
        return features * self.filters[filter_index] + 512 >> 10
