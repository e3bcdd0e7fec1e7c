"""What the program asks of an engine, with answers that need nothing but a game's rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.engine.search import Analysis, AnalysisOptions, Search, deepen
from noughts.engine.solver import MOST_EXACT_CELLS, Proofs, Prover, Solver
from noughts.rules import Game, State

if TYPE_CHECKING:
    from noughts.engine.solver.proof_numbers.proof import ProofNumberProof


class Speed(NamedTuple):
    """About how many nodes an ordinary computer visits in a second, with this build of the engine.

    The figures are fixed and not measured, so a budget of nodes that is made from them repeats.
    """

    analysis: int
    proofs: int


INTERPRETED_SPEED = Speed(analysis=5_000, proofs=10_000)


class Engine:
    """It plays any variant correctly, but slowly. A variant overrides what it can do better."""

    has_threat_search = False
    """Whether `proofs` can find long wins much sooner than `search` does."""
    shortlist_length: int | None = None
    """How many of `Search.moves` are enough for a shallow search; None for all of them."""

    def search(self, state: State, budget: Budget, *, quiescence: bool) -> Search:
        """The search of levels 0 to 3. Ratings rest on their strength, so it must not change."""
        from noughts.engine.search.generic import GenericSearch

        return GenericSearch(state, budget)

    def analyse(self, state: State, budget: Budget, options: AnalysisOptions) -> Iterator[Analysis]:
        """The strongest search. It yields at least once, and never raises OutOfBudgetError.

        Under a limit on nodes it repeats exactly. Otherwise it may use `budget.threads`, and
        whatever it has kept from earlier searches.
        """
        search = self.search(state, budget, quiescence=True)
        return deepen(search, options, self.greatest_depth(state))

    def speed(self, game: Game) -> Speed:
        return INTERPRETED_SPEED

    def greatest_depth(self, state: State) -> int:
        return min(scores.MAX_PLY, self.most_plies_left(state))

    def prover(self, state: State, budget: Budget) -> Prover:
        from noughts.engine.solver.generic import GenericProver

        return GenericProver(budget)

    def solver(self, state: State, budget: Budget) -> Solver:
        return Solver(state, self.prover(state, budget), self.most_plies_left(state))

    def proofs(self, state: State, budget: Budget) -> Proofs:
        from noughts.engine.solver.generic import SolverProofs

        return SolverProofs(self.solver(state, budget), self.most_plies_left(state))

    def proof_number_proof(self, state: State, budget: Budget) -> ProofNumberProof | None:
        """A search for wins that are too long for `proofs`, in an engine with a threat search."""
        return None

    def solver_suits(self, state: State) -> bool:
        """Whether `solver` is worth trying in this position, where `proofs` have found nothing."""
        return state.game.size <= MOST_EXACT_CELLS

    def most_plies_left(self, state: State) -> int:
        """The longest that a forced win can take. Where marks can leave the board, override it."""
        return state.game.size - state.mark_count

    def is_dead_draw(self, state: State) -> bool:
        """Whether it is plain, with no search, that nobody can win however they play."""
        return False

    def book_moves(self, state: State) -> list[int]:
        """Moves to choose among with no search, if any. A move that is repeated is likelier."""
        return []
