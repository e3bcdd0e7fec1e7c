"""What the strongest search is asked about a position, and what it answers."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

SCORE_PER_LOG_ODDS = 200
_CERTAIN_SCORE = 2000


def chance_of(score: int) -> float:
    """A score as the share of the points to expect."""
    clamped = max(-_CERTAIN_SCORE, min(_CERTAIN_SCORE, score))
    return 1 / (1 + math.exp(-clamped / SCORE_PER_LOG_ODDS))


def no_noise(cell: int) -> int:
    return 0


class AnalysisOptions(NamedTuple):
    top: int = 1
    """How many of the best moves get a score and a line."""
    moves: Sequence[int] = ()
    """The moves to choose among. By default they are all those that are worth searching."""
    noise: Callable[[int], int] = no_noise
    """Gives each move a bonus that is added to its estimate, to make play vary."""
    excluded: int | None = None
    """A move to leave out, so as to find the best of the others. There must be another."""


class Candidate(NamedTuple):
    line: tuple[int, ...]
    """The move, and then the play that the search expects to follow it."""
    score: int
    """For the mover, on the scale of `scores`."""

    @property
    def cell(self) -> int:
        return self.line[0]


class Analysis(NamedTuple):
    candidates: tuple[Candidate, ...]
    """Best first. There is at least one."""
    depth: int
    """How many plies ahead the search has looked. At 0 the scores say nothing yet."""

    @property
    def best(self) -> Candidate:
        return self.candidates[0]
