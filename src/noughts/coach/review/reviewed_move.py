"""One move of a review, as the library gives it."""

from dataclasses import dataclass

from noughts.protocol.grades import Grade


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    move: str
    mistake: bool
    """Whether its grade is "mistake" or "blunder"."""
    better: str | None
    """For a mistake, the move to play instead."""
    comment: str
    """For a mistake or the turning point, what was wrong. The wording may change."""
    grade: Grade = "good"
    """A move that there was no time to look at counts as "good"."""
    turning_point: bool = False
    """It is true for one move of the loser, in a game that was won on the board."""
