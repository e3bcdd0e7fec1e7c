"""Solves positions and searches for moves, in any game.

    solver/      exact answers and proofs
    search/      alpha-beta searches, which estimate where they cannot see the end
    evaluation/  the boards that the searches play on, and what their positions are worth
    variants/    which solver and search each variant uses

A module with a .pxd file beside it is compiled, given a C compiler. The same source also runs
interpreted, and gives the same answers. docs/engine.md explains the algorithms.
"""

from noughts.engine.analysing import analyse, best_candidate
from noughts.engine.budget import (
    MOST_THREADS,
    Budget,
    OutOfBudgetError,
    threads_for_one_player,
    usable_cores,
)
from noughts.engine.node_counter import COMPILED
from noughts.engine.registry import engine_for, proofs_for, search_for, solver_for, warm_up
from noughts.engine.search import Analysis, AnalysisOptions, Candidate, Search, best_move, chance_of
from noughts.engine.solver import MOST_EXACT_CELLS, Proofs, ProvenResult, Solver, Verdict
from noughts.engine.solving import is_always_solved, solve

__all__ = [
    "COMPILED",
    "MOST_EXACT_CELLS",
    "MOST_THREADS",
    "Analysis",
    "AnalysisOptions",
    "Budget",
    "Candidate",
    "OutOfBudgetError",
    "Proofs",
    "ProvenResult",
    "Search",
    "Solver",
    "Verdict",
    "analyse",
    "best_candidate",
    "best_move",
    "chance_of",
    "engine_for",
    "is_always_solved",
    "proofs_for",
    "search_for",
    "solve",
    "solver_for",
    "threads_for_one_player",
    "usable_cores",
    "warm_up",
]
