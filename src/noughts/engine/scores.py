"""The scale of a search's scores. scores.pxd repeats these as constants for the C compiler.

A score is always for the side to move:

    -WIN + n            a loss, n plies from the root of the search
    -DECIDED..DECIDED   an estimate: 200 times the logarithm of the odds of winning
     WIN - n            a win, n plies from the root
"""

WIN = 30000
DECIDED = 29000
NO_SCORE = 32000
"""Stands for a score that is not known. Every real one is smaller in size."""
MAX_PLY = 100
"""How far from the root a search may go."""
