"""The solver. Modules with a .pxd file beside them are compiled when a C compiler is at hand."""

from noughts.engine.budget import Budget, OutOfBudgetError
from noughts.engine.solver import COMPILED, Result, Solver, Verdict, solve

__all__ = ["COMPILED", "Budget", "OutOfBudgetError", "Result", "Solver", "Verdict", "solve"]
