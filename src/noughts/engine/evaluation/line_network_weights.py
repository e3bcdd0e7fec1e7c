"""The sizes, scales and weights of the five-in-a-row network. `training/` makes the weights.

Each weight is a real number, multiplied by the scale that is named here and rounded.
"""

from array import array
from functools import cache
from pathlib import Path
from typing import NamedTuple

from noughts.engine.evaluation import line_codes
from noughts.engine.evaluation.weight_file import NETWORKS, read_weights

CHANNELS = 64
"""The features of a cell. The policy uses the first HIDDEN of them."""
HIDDEN = 32

HEADS = FREESTYLE, EXACT_FIVE, RENJU_X, RENJU_O = range(4)
"""The network has a head, which is a set of later layers, for each rule that a mover can have."""

# The rows of the embeddings: the line codes for rows and columns, and for diagonals; each head's
# 256 shape pairs, with the mover's shape in the low bits; and one that leaves a cell no features.
FIRST_DIAGONAL_ROW = line_codes.COUNT
FIRST_SHAPE_ROW = 2 * line_codes.COUNT
TAKEN_ROW = FIRST_SHAPE_ROW + 256 * len(HEADS)

FEATURE_SCALE = 64
LARGEST_FEATURE = 255
TOTAL_SCALE = 512
"""The first dense layer takes an eighth of the features' totals, so theirs is a finer scale."""
LARGEST_TOTAL = 8191
HIDDEN_SCALE = 256
LARGEST_HIDDEN = 2047
WEIGHT_SCALE = 512
LARGEST_WEIGHT = 2047
FILTER_SCALE = 4096
LARGEST_FILTER = 16383

_CACHE_LINE_BYTES = 64


class LineNetworkWeights(NamedTuple):
    """All but the embeddings hold one head after another.

    A dense layer's weights are in the order that a vector multiply-add reads them: for each two
    inputs, for each output, those inputs' two weights.
    """

    embeddings: memoryview
    """CHANNELS signed bytes a row, at FEATURE_SCALE."""
    first_weights: memoryview
    first_biases: memoryview
    second_weights: memoryview
    second_biases: memoryview
    value_weights: memoryview
    value_biases: memoryview
    context_weights: memoryview
    """The dense layer that tells the policy about the whole board."""
    context_biases: memoryview
    filters: memoryview
    """HIDDEN weights for a cell itself, then for its four sides, then for its four corners."""
    policy_weights: memoryview


def load_weights(path: Path) -> LineNetworkWeights:
    arrays = read_weights(path)
    return LineNetworkWeights(**{name: cache_aligned(numbers) for name, numbers in arrays.items()})


@cache
def released_weights() -> LineNetworkWeights:
    return load_weights(NETWORKS / "five_in_a_row.zip")


def cache_aligned(numbers: "array[int]") -> memoryview:
    """A copy that starts on a cache line, so that reading a row touches as few as it can."""
    padded = array(numbers.typecode, bytes(_CACHE_LINE_BYTES)) + numbers
    start = -padded.buffer_info()[0] % _CACHE_LINE_BYTES // numbers.itemsize
    aligned = memoryview(padded)[start : start + len(numbers)]
    aligned[:] = memoryview(numbers)
    return aligned
