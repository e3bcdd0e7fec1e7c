"""The analysis board: a tree of moves, and the best few moves of its current position."""
