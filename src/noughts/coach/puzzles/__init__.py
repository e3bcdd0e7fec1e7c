"""Puzzles: finding them, proving them, and judging a player's moves in them."""

from noughts.coach.puzzles.attempt import PuzzleAttempt
from noughts.coach.puzzles.generator import Puzzle, winning_moves

__all__ = ["Puzzle", "PuzzleAttempt", "winning_moves"]
