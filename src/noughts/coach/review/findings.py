"""What the engine finds in one position of a game, taken by itself. This is what is stored."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from noughts.coach.assessment import Assessment, MoveProver, estimated, proven_move
from noughts.coach.registry import coach_for
from noughts.engine import AnalysisOptions, Budget, OutOfBudgetError, best_candidate
from noughts.rules import MoveError, State

_MOVES_OF_A_QUICK_LOSS = 3


class Findings(Struct, frozen=True, omit_defaults=True):
    """Stored data depends on every key here and in `Assessment`.

    The move that was played is not searched, since the rest of the game shows what it is worth.
    """

    proof: Assessment | None = None
    """The solver's verdict on the position."""
    is_forced: bool = False
    """Whether every move but the one that was played is proven to lose."""
    alternative: Assessment | None = None
    """The estimate for the best of the moves that were not played."""

    def fits(self, state: State) -> bool:
        """Whether its moves can be played in this position, as those read from a disk may not."""
        try:
            for assessment in filter(None, (self.proof, self.alternative)):
                for line in (assessment.line, *((cell,) for cell in assessment.best)):
                    if not all(0 <= cell < state.game.size for cell in line):
                        return False
                    state.states_along(line)
                if not 0 <= assessment.chance <= 1 or not (assessment.best or state.outcome):
                    return False
        except MoveError:
            return False
        return True


def is_forced(state: State, played: int, budget: Budget) -> bool:
    """Whether every other move loses within a few moves."""
    plies = coach_for(state.game).plies_to_lose(_MOVES_OF_A_QUICK_LOSS)
    others = [cell for cell in state.legal_moves if cell != played]
    with suppress(OutOfBudgetError):
        prover = MoveProver(state, budget)
        return all(prover.loses(cell, plies) for cell in others)
    return not others


def proven_win_by(cell: int, state: State, budget: Budget) -> Assessment | None:
    """It gives no distance, since another move may win sooner."""
    proof = proven_move(state, cell, budget)
    return replace(proof, plies=None) if proof and proof.result == "win" else None


def best_alternative(state: State, played: int | None, budget: Budget) -> Assessment:
    return estimated(best_candidate(state, budget, AnalysisOptions(excluded=played)))


def move_played(states: Sequence[State], ply: int) -> int | None:
    """The move that was played after so many others. None at the end of the game."""
    return states[ply + 1].last_move if ply + 1 < len(states) else None
