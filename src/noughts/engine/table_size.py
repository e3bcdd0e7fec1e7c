"""How large a search's transposition table may be."""

import math

from noughts.engine.budget import Budget

_ENTRY_BYTES = 16
_MOST_TABLE_BYTES = 64 << 20
_FEWEST_INDEX_BITS = 10
_TABLES_AT_ONCE = 2  # Choosing a move may take one table for a search and one for proofs.
_NODES_PER_ENTRY = 2
_NODES_PER_SECOND = 2e6  # This is about the speed of a compiled search.


def may_have_table(index_bits: int, budget: Budget) -> bool:
    return _ENTRY_BYTES << index_bits <= _most_bytes(budget)


def _most_bytes(budget: Budget) -> float:
    return max(0, min(_MOST_TABLE_BYTES, budget.table_bytes / _TABLES_AT_ONCE))


def table_index_bits(budget: Budget) -> int:
    """The base-2 logarithm of the number of entries.

    A table is sized to the job, since clearing a large one takes longer than a short search.
    A limit on nodes overrules one on time, so that a search with such a limit repeats exactly.
    """
    nodes = budget.nodes_left
    if nodes == math.inf:
        nodes = budget.seconds_left * _NODES_PER_SECOND
    entries = int(min(nodes / _NODES_PER_ENTRY, _most_bytes(budget) / _ENTRY_BYTES))
    return max(_FEWEST_INDEX_BITS, entries.bit_length() - 1)
