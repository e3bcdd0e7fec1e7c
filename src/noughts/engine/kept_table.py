"""The transposition table that searches with no limit on nodes keep from one move to the next."""

import zlib
from functools import cache

from noughts.engine.budget import Budget
from noughts.engine.node_counter import COMPILED
from noughts.engine.table_size import may_have_table, table_index_bits
from noughts.engine.transposition_table import TranspositionTable
from noughts.rules import Game

_INDEX_BITS = 20


def table_for(game: Game, budget: Budget) -> TranspositionTable:
    """The kept table, unless the search must repeat exactly or has too little memory for it.

    One table serves every game and thread of the process, since an entry is true for them all.
    An interpreted search is too slow to make use of it.
    """
    if budget.repeatable or not (COMPILED and may_have_table(_INDEX_BITS, budget)):
        return TranspositionTable(table_index_bits(budget))
    return kept_table().shared(salt=zlib.crc32(game.key.encode()) << 30)


@cache
def kept_table() -> TranspositionTable:
    return TranspositionTable(_INDEX_BITS)
