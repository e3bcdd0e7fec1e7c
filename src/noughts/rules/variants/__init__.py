"""One module for each kind of rule. `rules.registry` finds a game by its key."""
