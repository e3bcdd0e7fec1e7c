"""The prover for games of up to 64 cells in which any free cell may be played."""

from noughts.engine.budget import Budget
from noughts.engine.prover import Prover
from noughts.rules import Side, State, other_side

# The table has an entry for each subset of the free cells, within these limits.
_FEWEST_INDEX_BITS = 8
_MOST_INDEX_BITS = 22
_BITS_SAVED_BY_THREATS = 3  # Forced replies make the tree smaller, except in misère.


class LineProver:
    """Puts a `Solver`'s questions to the search on bitboards."""

    def __init__(self, state: State, budget: Budget, *, misere: bool) -> None:
        index_bits = state.legal_mask.bit_count()
        if not misere:
            index_bits -= _BITS_SAVED_BY_THREATS
        index_bits = min(_MOST_INDEX_BITS, max(_FEWEST_INDEX_BITS, index_bits))
        self._misere = misere
        self._search = Prover(state.game, index_bits, budget)

    def forces_win(self, state: State, side: Side, plies: int) -> bool:
        # The search counts only the moves of the maker, who is the side that would make the line.
        maker = other_side(side) if self._misere else side
        maker_moves = (plies + 1) // 2 if state.turn == maker else plies // 2
        attacker, defender = state.marks_of(side), state.marks_of(other_side(side))
        return self._search.wins(attacker, defender, state.turn == side, maker_moves)
