"""Exact answers and proofs. No answer here rests on an estimate.

A `Solver` works out results and distances by asking a `Prover` whether a side can force a win.
`Proofs` serve boards that are too large for that.
"""

from noughts.engine.solver.exact import MOST_EXACT_CELLS, Prover, Solver
from noughts.engine.solver.proofs import Proofs, ProofStage

# Stored pickles name the class `noughts.engine.solver.Verdict`.
from noughts.engine.solver.verdict import UNKNOWN_VERDICT, ProvenResult, Verdict

__all__ = [
    "MOST_EXACT_CELLS",
    "UNKNOWN_VERDICT",
    "ProofStage",
    "Proofs",
    "ProvenResult",
    "Prover",
    "Solver",
    "Verdict",
]
