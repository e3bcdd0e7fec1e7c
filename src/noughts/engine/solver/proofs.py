"""The interface for proving wins and losses on boards that are too large to solve outright."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol


class ProofStage(NamedTuple):
    """One step of iterative deepening: the arguments with which to ask about every move."""

    win_plies: int
    loss_plies: int
    complete: bool = True
    """Whether the stage misses nothing, so that what it is the first to find has its length."""


class Proofs(Protocol):
    """About the moves of one unfinished position. Any method may raise OutOfBudgetError.

    True is always certain. False is certain if the proofs are `exhaustive`, and otherwise for wins
    of up to five plies and losses of up to six. Plies include the move that is asked about.
    """

    exhaustive: bool
    """Whether every move is tried, so that a move with no proof at any stage is a draw."""

    def wins(self, cell: int, plies: int) -> bool:
        """Whether a move wins within so many plies.

        Proofs that are not exhaustive try only threats for the winner.
        """

    def loses(self, cell: int, plies: int) -> bool:
        """Whether a move loses within so many plies."""

    def stages(self) -> Iterator[ProofStage]:
        """Ever harder questions."""
