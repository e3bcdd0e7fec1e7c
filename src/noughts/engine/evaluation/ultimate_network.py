# cython: infer_types=True
"""Ultimate's learned evaluation: a network in integers, which gives a value and a policy.

    layer      units       made from                                         1.0 is
    sums       width       a row of weights for each of `ultimate_features`  512
    products   width / 2   the two halves of the sums, clipped to 0..1       128
    first      32          the products, and then clipped to 0..1            128
    second     32          the first hidden layer, likewise                  128
    outputs    82          the products and both hidden layers               8192

The outputs are a logit for each cell, and the log-odds of the mover's share of the points. Weights
after the sums are bytes, in which 1.0 is 64.

A tree search jumps between positions, so the sums are not updated move by move. Instead each small
board's part of them is cached by its marks, and a position adds up ten parts.
"""

from array import array
from collections.abc import Mapping
from typing import TYPE_CHECKING

import cython

from noughts.engine.evaluation import cpu
from noughts.engine.evaluation.ultimate_features import FEATURES_PER_BOARD, SmallBoardFeatures
from noughts.engine.evaluation.ultimate_position import UltimatePosition

if TYPE_CHECKING:
    from noughts.engine.evaluation import ultimate_avx2

HAS_VECTOR_PATH: bool = cpu.has_avx2()

OUTPUT_SCALE = 8192

_FEATURES_PER_BOARD = FEATURES_PER_BOARD
_BIAS_ROW = 9 * FEATURES_PER_BOARD
_HIDDEN_UNITS = 32
_VALUE_OUTPUT = 81
_LARGEST_FACTOR = 510
_LARGEST_ACTIVATION = 127

# The cache has a region for each board, and a tenth for the target and the biases.
_PARTS = 10
_TARGET_PART = 9
_SLOT_BITS = 8
_HASH_MULTIPLIER = 0x9E3779B1

_CACHE_LINE_BYTES = 64


def _aligned(numbers: "array[int]") -> memoryview:
    """A copy that starts on a cache line, so that no vector is split between two."""
    padded = numbers + array(numbers.typecode, bytes(_CACHE_LINE_BYTES))
    start = -padded.buffer_info()[0] % _CACHE_LINE_BYTES // padded.itemsize
    view = memoryview(padded)[start : start + len(numbers)]
    view[:] = numbers
    return view


class UltimateNetwork:
    def __init__(self, weights: "Mapping[str, array[int]]", *, vectors: bool = True) -> None:
        """With `vectors` it uses AVX2, where the processor has it."""
        self.vectors = vectors and HAS_VECTOR_PATH
        self.width = len(weights["feature_biases"])
        self.feature_weights = _aligned(weights["feature_weights"] + weights["feature_biases"])
        self.hidden_weights = _aligned(weights["first_weights"] + weights["second_weights"])
        self.hidden_biases = weights["first_biases"] + weights["second_biases"]
        self.output_weights = _aligned(weights["output_weights"])
        self.output_biases = weights["output_biases"]
        # These are the products, followed by the two hidden layers.
        self.activation_count = self.width // 2 + 2 * _HIDDEN_UNITS
        self.activations = _aligned(array("b", [0]) * self.activation_count)
        self.features = SmallBoardFeatures()
        self.rows = array("i", [0]) * _FEATURES_PER_BOARD
        self.cache = _aligned(array("h", [0]) * (self.width * _PARTS << _SLOT_BITS))
        self.cache_keys = array("i", [-1]) * (_PARTS << _SLOT_BITS)
        self.slots = array("i", [0]) * _PARTS

    def evaluate(self, position: UltimatePosition) -> int:
        """The value of an unfinished position. `move_logit` then gives its policy."""
        for board in range(9):
            self._find_part(board, board, position.own_marks(board), position.their_marks(board))
        target = position.target
        if target < 0:
            self._find_part(_TARGET_PART, target, 0, 0)
        else:
            own = position.own_marks(target)
            self._find_part(_TARGET_PART, target, own, position.their_marks(target))
        self._multiply_halves()
        products = self.width // 2
        self._hidden_layer(0, products, 0, 0)
        self._hidden_layer(products, _HIDDEN_UNITS, products * _HIDDEN_UNITS, _HIDDEN_UNITS)
        return self._output(_VALUE_OUTPUT)

    def move_logit(self, cell: int) -> int:
        return self._output(cell)

    def _find_part(self, part: int, board: int, own: int, theirs: int) -> None:
        """Point `slots[part]` at that part of the sums, and work it out if it is not cached."""
        key = board + 1 << 18 | own << 9 | theirs
        hashed = key * _HASH_MULTIPLIER >> 32 - _SLOT_BITS
        slot = part << _SLOT_BITS | hashed & (1 << _SLOT_BITS) - 1
        self.slots[part] = slot
        if self.cache_keys[slot] == key:
            return
        self.cache_keys[slot] = key
        count = 0
        if part != _TARGET_PART:
            count = self.features.list_board(own, theirs)
        elif board >= 0:
            count = self.features.list_target(own, theirs)
        for index in range(count):
            self.rows[index] = _FEATURES_PER_BOARD * board + self.features.listed[index]
        if part == _TARGET_PART:
            self.rows[count] = _BIAS_ROW
            count += 1
        self._sum_rows(slot * self.width, count)

    def _sum_rows(self, start: int, count: int) -> None:
        """Write the sum of the first `count` of `rows` into the cache."""
        width = self.width
        if self.vectors:
            ultimate_avx2.sum_rows(
                cython.address(self.cache[start]),
                cython.address(self.feature_weights[0]),
                cython.address(self.rows[0]),
                count,
                width,
            )
            return
        for unit in range(width):
            total = 0
            for index in range(count):
                total += self.feature_weights[self.rows[index] * width + unit]
            self.cache[start + unit] = self._in_16_bits(total)

    def _multiply_halves(self) -> None:
        if self.vectors:
            ultimate_avx2.multiply_halves(
                cython.address(self.activations[0]),
                cython.address(self.cache[0]),
                cython.address(self.slots[0]),
                _PARTS,
                self.width,
            )
            return
        half = self.width // 2
        for unit in range(half):
            left = self._factor(unit)
            if left:
                self.activations[unit] = left * self._factor(half + unit) + 1024 >> 11
            else:
                self.activations[unit] = 0

    def _factor(self, unit: int) -> int:
        total = 0
        for part in range(10):
            total += self.cache[self.slots[part] * self.width + unit]
        return max(0, min(_LARGEST_FACTOR, self._in_16_bits(total)))

    def _hidden_layer(self, start: int, count: int, first_weight: int, first_bias: int) -> None:
        """Work out the layer that follows the `count` activations from `start`."""
        if self.vectors:
            ultimate_avx2.hidden_layer(
                cython.address(self.activations[start]),
                cython.address(self.hidden_weights[first_weight]),
                cython.address(self.hidden_biases[first_bias]),
                count,
            )
            return
        for unit in range(_HIDDEN_UNITS):
            total = self.hidden_biases[first_bias + unit] + 32
            row = first_weight + unit * count
            for index in range(count):
                total += self.activations[start + index] * self.hidden_weights[row + index]
            self.activations[start + count + unit] = min(_LARGEST_ACTIVATION, max(0, total) >> 6)

    def _output(self, unit: int) -> int:
        count = self.activation_count
        row = unit * count
        total = self.output_biases[unit]
        if self.vectors:
            return total + ultimate_avx2.dot(
                cython.address(self.activations[0]), cython.address(self.output_weights[row]), count
            )
        for index in range(count):
            total += self.activations[index] * self.output_weights[row + index]
        return total

    def _in_16_bits(self, total: int) -> int:
        """A sum as the vector code has it, which wraps round."""
        return (total + 0x8000 & 0xFFFF) - 0x8000
