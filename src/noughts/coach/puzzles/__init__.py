"""Puzzles: finding them, proving them, and judging a player's moves in them."""

from noughts.coach.puzzles.attempt import PuzzleAttempt
from noughts.coach.puzzles.puzzle import Puzzle

__all__ = ["Puzzle", "PuzzleAttempt"]
