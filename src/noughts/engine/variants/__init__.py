"""One engine for each kind of rule. `engine.registry` finds a game's engine.

An engine imports its search and its proofs when they are first asked for, so that a game of 3x3
starts without loading what only large boards need.
"""
