"""Ratings on Elo's scale: an estimate for a puzzle, and a player's as it follows their results."""

import math

from noughts.coach.puzzles.puzzle import Puzzle
from noughts.players import tactics

# A puzzle's rating. These weights were chosen by judgement, and not fitted to anyone's results.
_BASE = 300
_PER_MOVE = 200
_PER_DOUBLING_OF_CHOICES = 40
_PER_UNLIKELY_MOVE = 80

_FIRST_RATING = 700
_PER_RELEASED_GRADE = 200
LOWEST_RATING = 100
_POINTS_FOR_TENFOLD_ODDS = 400
# Elo's K-factor falls from the first of these towards the second, halfway in so many puzzles.
_FIRST_K, _LAST_K, _PUZZLES_TO_HALFWAY = 120, 24, 12


def estimate_rating(puzzle: Puzzle) -> int:
    """It rises with the length, with the legal moves for each answer, and with unlikely moves.

    A move of the solution is unlikely if another lies on more promising lines.
    """
    state = puzzle.state
    if puzzle.line:
        steps = zip(state.states_along(puzzle.line)[2::2], puzzle.line[2:-1:2], strict=False)
        right_moves = [(state, puzzle.answers), *((later, (cell,)) for later, cell in steps)]
    else:
        right_moves = [(state, puzzle.answers)]
    unlikely_moves = [
        cells
        for position, cells in right_moves
        if set(cells).isdisjoint(tactics.most_promising(position, position.legal_moves))
    ]
    rating = _BASE + _PER_MOVE * puzzle.grade + _PER_UNLIKELY_MOVE * len(unlikely_moves)
    rating += round(
        _PER_DOUBLING_OF_CHOICES * math.log2(len(state.legal_moves) / len(puzzle.answers))
    )
    return round(rating, -1)


def first_rating(grade: int) -> int:
    """For a player who has no rating yet, but may have risen through the grades."""
    return _FIRST_RATING + _PER_RELEASED_GRADE * (grade - 1)


def rating_after(own: int, puzzle: int, puzzles_before: int, *, faultless: bool) -> int:
    """Elo's update, in which a faultless solution is a win over the puzzle."""
    expected = 1 / (1 + 10 ** ((puzzle - own) / _POINTS_FOR_TENFOLD_ODDS))
    k = _LAST_K + (_FIRST_K - _LAST_K) * _PUZZLES_TO_HALFWAY / (
        _PUZZLES_TO_HALFWAY + puzzles_before
    )
    if faultless:
        return own + math.ceil(k * (1 - expected))
    return max(LOWEST_RATING, own - math.ceil(k * expected))
