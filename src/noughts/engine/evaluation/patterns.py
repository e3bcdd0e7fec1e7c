"""Patterns: the combined threats that one side would make by playing in a free cell.

A board describes them with a 16-bit pattern code, which has four fields of four bits:

    bits         15..12          11..8           7..4           3..0
    flat board   the shape on    the shape on    the shape in   the shape in
                 one diagonal    the other       the column     the row
    Qubic        lines with      lines with      lines with     lines with
                 3 own marks     2 own marks     1 own mark     no marks

Qubic counts only lines that the opponent has no mark on. On a flat board, codes with the same
shapes in another order are one pattern. Pattern 0 is worth nothing.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from noughts.engine.evaluation import line_shapes, threats, weights

FLAT_PATTERNS: list[tuple[int, ...]] = list(combinations_with_replacement(line_shapes.SHAPES, 4))
"""The four shapes of each pattern on a flat board, weakest first."""
SHAPE_PAIRS = list(combinations_with_replacement(line_shapes.SHAPES, 2))
_PAIR_INDEXES = {pair: index for index, pair in enumerate(SHAPE_PAIRS)}

_CODE_COUNT = 1 << 16

_MOST_QUBIC_LINES = 7  # This many run through a corner or a central cell.
# What a Qubic cell is worth for each of its lines, by the own marks on that line.
_EMPTY_LINE_VALUE = 16
_ONE_MARK_VALUE = 70
_TWO_MARKS_VALUE = 120
# What it is worth for each pair of lines that cross there.
_ONE_CROSSING_ONE_VALUE = 120
_TWO_CROSSING_ONE_VALUE = 200
_TO_MOVE_PERCENT = 125


class PatternTables(NamedTuple):
    """The first table is indexed by pattern code, and the others by pattern."""

    pattern_by_code: "array[int]"
    threat_by_pattern: "array[int]"
    to_move_values: "array[int]"
    """What the cell adds to the position's score for a side that is to move."""
    waiting_values: "array[int]"
    """What it adds for a side that is not."""
    attack_scores: "array[int]"
    """How promising it is for the side to play there."""
    defence_scores: "array[int]"
    """How promising it is for the opponent to take the cell away."""


@cache
def flat_pattern_tables() -> PatternTables:
    pattern_by_shapes = {shapes: pattern for pattern, shapes in enumerate(FLAT_PATTERNS)}
    pattern_by_code = array("H", [0]) * _CODE_COUNT
    for shapes in product(line_shapes.SHAPES, repeat=4):
        pattern_by_code[_pattern_code(shapes)] = pattern_by_shapes[tuple(sorted(shapes))]
    pairs_by_pattern = [shape_pairs_in(shapes) for shapes in FLAT_PATTERNS]

    def summed(table: Sequence[int]) -> "array[int]":
        return array("i", [sum(table[pair] for pair in pairs) for pairs in pairs_by_pattern])

    return PatternTables(
        pattern_by_code,
        array("B", map(flat_threat, FLAT_PATTERNS)),
        to_move_values=summed(weights.TO_MOVE),
        waiting_values=summed(weights.WAITING),
        attack_scores=summed(weights.ATTACK),
        defence_scores=summed(weights.DEFENCE),
    )


def shape_pairs_in(shapes: tuple[int, ...]) -> list[int]:
    """The indexes in SHAPE_PAIRS of a pattern's six pairs. It is worth the sum of their weights."""
    return [_PAIR_INDEXES[pair] for pair in combinations(shapes, 2)]


def flat_threat(shapes: tuple[int, ...]) -> int:
    """The threat that a pattern makes, which depends on its two best shapes."""
    *_, second, best = shapes
    if best == line_shapes.WHOLE_LINE:
        return threats.FIVE
    if best == line_shapes.OPEN_4 or second == line_shapes.CLOSED_4:
        return threats.OPEN_FOUR
    if best == line_shapes.CLOSED_4:
        if second >= line_shapes.OPEN_3:
            return threats.FOUR_THREE
        return threats.FOUR_PLUS if second >= line_shapes.OPEN_2 else threats.FOUR
    if best >= line_shapes.OPEN_3:
        return threats.DOUBLE_THREE if second >= line_shapes.OPEN_3 else threats.OPEN_THREE
    if best == line_shapes.CLOSED_3:
        return threats.THREE
    if best >= line_shapes.OPEN_2 or second == line_shapes.CLOSED_2:
        return threats.TWO
    return threats.NOTHING


@cache
def qubic_pattern_tables() -> PatternTables:
    every_count = product(range(_MOST_QUBIC_LINES + 1), repeat=4)
    patterns = [counts for counts in every_count if sum(counts) <= _MOST_QUBIC_LINES]
    pattern_by_code = array("H", [0]) * _CODE_COUNT
    for pattern, counts in enumerate(patterns):
        pattern_by_code[_pattern_code(counts)] = pattern
    values = array("i", map(_qubic_value, patterns))
    return PatternTables(
        pattern_by_code,
        array("B", map(_qubic_threat, patterns)),
        to_move_values=array("i", [value * _TO_MOVE_PERCENT // 100 for value in values]),
        waiting_values=values,
        attack_scores=values,
        defence_scores=values,
    )


def _qubic_threat(line_counts: tuple[int, ...]) -> int:
    _, ones, twos, threes = line_counts
    if threes:
        return threats.FIVE
    if twos > 1:
        return threats.OPEN_FOUR
    if twos:
        return threats.FOUR_PLUS if ones else threats.FOUR
    return threats.THREE if ones else threats.TWO


def _qubic_value(line_counts: tuple[int, ...]) -> int:
    empty, ones, twos, _ = line_counts
    return (
        _EMPTY_LINE_VALUE * empty
        + _ONE_MARK_VALUE * ones
        + _TWO_MARKS_VALUE * twos
        + _ONE_CROSSING_ONE_VALUE * (ones * (ones - 1) // 2)
        + _TWO_CROSSING_ONE_VALUE * twos * ones
    )


def _pattern_code(fields: tuple[int, ...]) -> int:
    return fields[0] | fields[1] << 4 | fields[2] << 8 | fields[3] << 12
