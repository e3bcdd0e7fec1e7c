"""Proofs by threat-space search, for k in a row and Qubic."""

from collections.abc import Iterator

from noughts.engine.solver.proofs import ProofStage
from noughts.engine.solver.threat_space_search import MOST_ATTACKER_MOVES, ThreatSpaceSearch

_COMPLETE_PLIES = 5  # Every win of up to this length is made of threats.


class ThreatProofs:
    exhaustive = False

    def __init__(self, search: ThreatSpaceSearch, most_plies: int) -> None:
        self._search = search
        self._most_plies = min(most_plies, 2 * MOST_ATTACKER_MOVES)

    def wins(self, cell: int, plies: int) -> bool:
        return self._search.wins_after(cell, True, (plies - 1) // 2)

    def loses(self, cell: int, plies: int) -> bool:
        return self._search.wins_after(cell, False, plies // 2)

    def stages(self) -> Iterator[ProofStage]:
        for plies in range(1, self._most_plies + 1, 2):
            yield ProofStage(plies, plies + 1, complete=plies <= _COMPLETE_PLIES)
