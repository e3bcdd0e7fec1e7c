"""The coach's vocabulary for each variant. `coach.registry` finds the one for a game."""
