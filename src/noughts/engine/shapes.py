"""What a move makes along one line of a flat board, and what its four lines add up to."""

from array import array
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from noughts.engine import terms, weights

# A "closed" shape can at best grow into a plain four, and an "open" one into an open four. A
# "wide" one can do so in more ways.
(
    DEAD, CLOSED_1, OPEN_1, CLOSED_2, OPEN_2, WIDE_2,
    CLOSED_3, OPEN_3, WIDE_3, CLOSED_4, OPEN_4, FIVE,
) = SHAPES = range(12)  # fmt: skip
MIXES: list[tuple[int, ...]] = list(combinations_with_replacement(SHAPES, 4))
PAIRS = list(combinations_with_replacement(SHAPES, 2))


class Traits(NamedTuple):
    """A cell's `mix` packs four nibbles. `classes` maps it to an index into the other tables."""

    classes: "array[int]"
    kinds: "array[int]"
    to_move: "array[int]"
    """What the cell adds to the score of the side to move."""
    waiting: "array[int]"
    """What it adds for the side that is not."""
    attack: "array[int]"
    """How promising it is to play there."""
    defence: "array[int]"
    """How promising it is to take it from the other side."""


def reach(length: int, exact: bool) -> int:
    """How far along a line a cell's shape depends on."""
    return length if exact else length - 1


@cache
def shape_table(length: int, exact: bool) -> "array[int]":
    """Indexed by `left << 7 | right`.

    Each half has a bit for every own mark, nearest first, and then a top bit for the first cell
    that is the other side's, off the board or out of reach.
    """

    @cache
    def shape(left: int, right: int) -> int:
        run = 1 + _run(left) + _run(right)
        if run >= length:
            return FIVE if run == length or not exact else DEAD
        grown = [shape(left | bit, right) for bit in _free(left)]
        grown += [shape(left, right | bit) for bit in _free(right)]
        best = max(grown, default=DEAD)
        if best == FIVE:
            return OPEN_4 if grown.count(FIVE) > 1 else CLOSED_4
        if best == OPEN_4:
            return WIDE_3 if grown.count(OPEN_4) > 1 else OPEN_3
        if best in (OPEN_3, WIDE_3):
            return WIDE_2 if grown.count(OPEN_3) + grown.count(WIDE_3) > 2 else OPEN_2
        lesser = {
            CLOSED_4: CLOSED_3,
            CLOSED_3: CLOSED_2,
            WIDE_2: OPEN_1,
            OPEN_2: OPEN_1,
            DEAD: DEAD,
        }
        return lesser.get(best, CLOSED_1)

    table = array("B", [0]) * (1 << 14)
    for left, right in product(range(1, 2 << reach(length, exact)), repeat=2):
        table[left << 7 | right] = shape(left, right)
    return table


@lru_cache(maxsize=4)
def known_windows(length: int, exact: bool) -> "array[int]":
    """Where grids note both sides' shapes in a window, plus 1, as they first meet it."""
    return array("B", [0]) * (1 << 4 * reach(length, exact))


def _run(half: int) -> int:
    return min((~half & (half + 1)).bit_length(), half.bit_length()) - 1


def _free(half: int) -> list[int]:
    return [1 << index for index in range(half.bit_length() - 1) if not half >> index & 1]


def kind_of(mix: tuple[int, ...]) -> int:
    *_, second, best = mix
    if best == FIVE:
        return terms.FIVE
    if best == OPEN_4 or second == CLOSED_4:
        return terms.OPEN_FOUR
    if best == CLOSED_4:
        plus = terms.FOUR_PLUS if second >= OPEN_2 else terms.FOUR
        return terms.FOUR_THREE if second >= OPEN_3 else plus
    if best >= OPEN_3:
        return terms.TWO_THREES if second >= OPEN_3 else terms.OPEN_THREE
    if best == CLOSED_3:
        return terms.THREE
    return terms.TWO if best >= OPEN_2 or second == CLOSED_2 else terms.NOTHING


def pairs_in(mix: tuple[int, ...]) -> list[int]:
    """A mix is worth the sum of a weight for each pair of its shapes. These are their indexes."""
    return [_PAIR_INDEX[pair] for pair in combinations(mix, 2)]


_PAIR_INDEX = {pair: index for index, pair in enumerate(PAIRS)}


@cache
def flat_traits() -> Traits:
    classes, index = array("H", [0]) * (1 << 16), {mix: n for n, mix in enumerate(MIXES)}
    for a, b, c, d in product(SHAPES, repeat=4):
        classes[a | b << 4 | c << 8 | d << 12] = index[tuple(sorted((a, b, c, d)))]
    pairs = [pairs_in(mix) for mix in MIXES]
    tables = (weights.TO_MOVE, weights.WAITING, weights.ATTACK, weights.DEFENCE)
    sums = [array("i", [sum(table[pair] for pair in six) for six in pairs]) for table in tables]
    return Traits(classes, array("B", map(kind_of, MIXES)), *sums)


@cache
def cube_traits() -> Traits:
    """In Qubic a mix counts the cell's live lines that hold 0, 1, 2 and 3 own marks."""
    classes = array("H", [0]) * (1 << 16)
    rows: list[tuple[int, ...]] = []
    for counts in product(range(8), repeat=4):
        if sum(counts) <= 7:
            bare, ones, twos, threes = counts
            classes[bare | ones << 4 | twos << 8 | threes << 12] = len(rows)
            kind = terms.THREE if ones else terms.TWO
            if twos:
                kind = terms.OPEN_FOUR if twos > 1 else terms.FOUR_PLUS if ones else terms.FOUR
            worth = 16 * bare + 70 * ones + 60 * ones * (ones - 1) + twos * (120 + 200 * ones)
            rows.append((terms.FIVE if threes else kind, worth * 5 // 4, worth, worth, worth))
    kinds, *tables = zip(*rows, strict=True)
    return Traits(classes, array("B", kinds), *(array("i", table) for table in tables))
