"""The ladder: twelve opponents, each a little stronger than the one below.

rungs.py          the characters
styles.py         how each of them plays each game, as numbers
moves.py          how a style chooses a move
slips.py          what a style overlooks, and what it plays then
descriptions.py   a line for players about a style
"""

from noughts.players.ladder.rungs import RUNGS, Rung, rungs_for

__all__ = ["RUNGS", "Rung", "rungs_for"]
