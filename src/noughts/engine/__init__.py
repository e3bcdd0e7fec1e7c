"""The solver and the searches. Modules with a .pxd file are compiled, given a C compiler.

What large boards need is in `search` and `proofs`, which are imported only then.
"""

from noughts.engine.budget import Budget, OutOfBudgetError
from noughts.engine.meter import COMPILED
from noughts.engine.solver import MOST_EXACT_CELLS, Result, Solver, Verdict, solve

__all__ = [
    "COMPILED",
    "MOST_EXACT_CELLS",
    "Budget",
    "OutOfBudgetError",
    "Result",
    "Solver",
    "Verdict",
    "solve",
]
