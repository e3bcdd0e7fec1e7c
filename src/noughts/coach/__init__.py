"""The solver as a teacher: hints, the value of every move, reviews, puzzles and lessons."""
