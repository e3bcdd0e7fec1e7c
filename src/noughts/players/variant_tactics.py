"""What a player sees one move ahead, for each variant."""

from noughts.players import tactics
from noughts.rules import Game, State, other_side
from noughts.rules.variants.k_in_a_row import KInARow
from noughts.rules.variants.misere import Misere
from noughts.rules.variants.qubic import Qubic
from noughts.rules.variants.renju import Renju
from noughts.rules.variants.ultimate import Ultimate
from noughts.rules.variants.vanishing import Vanishing


class VariantTactics:
    """These defaults use only the rules, so they serve a variant that registers nothing."""

    lines_are_good = True
    """Whether it helps to make lines, as the rule-based bots try to."""
    has_forks = True
    """Whether one move can make two threats."""

    def obvious_wins(self, state: State) -> list[int]:
        """The winning moves that even a weak player sees."""
        return [cell for cell in state.legal_moves if _winner(state.after(cell)) == state.turn]

    def careful_moves(self, state: State) -> list[int]:
        """The moves that overlook nothing one move ahead. There is always at least one."""

        def is_safe(cell: int) -> bool:
            after = state.after(cell)
            return _winner(after) != other_side(state.turn) and not self.obvious_wins(after)

        moves = state.legal_moves
        return self.obvious_wins(state) or list(filter(is_safe, moves)) or moves

    def is_threatened(self, state: State) -> bool:
        """Whether the side to move has a move after which the other side can win the game."""
        return any(self.obvious_wins(state.after(cell)) for cell in state.legal_moves)


class _MakeLines(VariantTactics):
    def obvious_wins(self, state: State) -> list[int]:
        return tactics.winning_cells(state)

    def careful_moves(self, state: State) -> list[int]:
        return tactics.winning_cells(state) or tactics.blocking_cells(state) or state.legal_moves

    def is_threatened(self, state: State) -> bool:
        game, side = state.game, other_side(state.turn)
        winning = 0
        for missing in game.missing_cells(state, side).values():
            if missing.bit_count() == 1 and game.ends_game(state.marks_of(side) | missing, side):
                winning |= missing
        if not winning:
            return False
        return any(state.after(cell).legal_mask & winning for cell in state.legal_moves)


class _AvoidLines(VariantTactics):
    lines_are_good = False

    def obvious_wins(self, state: State) -> list[int]:
        return []

    def careful_moves(self, state: State) -> list[int]:
        losing = tactics.completing_cells(state, state.turn)
        return [cell for cell in state.legal_moves if cell not in losing] or state.legal_moves


class _Vanishing(VariantTactics):
    """A threat may be one that no move blocks, so only the rules say which moves are safe."""

    has_forks = False


_GENERIC = VariantTactics()
_TACTICS: dict[type[Game], VariantTactics] = {
    KInARow: _MakeLines(),
    Renju: _MakeLines(),
    Qubic: _MakeLines(),
    Ultimate: _MakeLines(),
    Misere: _AvoidLines(),
    Vanishing: _Vanishing(),
}


def tactics_for(game: Game) -> VariantTactics:
    return _TACTICS.get(type(game), _GENERIC)


def careful_moves(state: State) -> list[int]:
    return tactics_for(state.game).careful_moves(state)


def moves_seen(level: int, state: State) -> list[int]:
    """The moves that a level chooses among when it blunders.

    Level 1 never misses a win, and from level 2 up no threat is missed either.
    """
    if level >= 2:
        return careful_moves(state)
    if level == 1 and (wins := tactics_for(state.game).obvious_wins(state)):
        return wins
    return state.legal_moves


def _winner(state: State) -> str | None:
    return state.outcome.winner if state.outcome else None
