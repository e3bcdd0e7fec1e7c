"""What solving a position yields."""

from dataclasses import dataclass
from typing import Literal

ProvenResult = Literal["win", "draw", "loss"]


@dataclass(frozen=True, slots=True)
class Verdict:
    """What perfect play brings the side to move."""

    result: Literal["win", "draw", "loss", "unknown"]
    """It is "unknown" if nothing was proven in time."""
    plies: int | None
    """Moves by both sides until that win or loss; None for a draw, or where it is not known."""
    best: tuple[str, ...]
    """The fastest wins, else the draws, else the slowest losses. Complete up to 25 cells."""


UNKNOWN_VERDICT = Verdict("unknown", None, ())
