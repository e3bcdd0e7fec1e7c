"""Constants for the interpreted engine. The compiled one uses their twins in terms.pxd."""

# What a move would make, in Gomoku's words. On any board, FIVE is a whole line and FOUR lacks one.
NOTHING = 0
TWO = 1
THREE = 2  # one that can become a four, but not an open one
OPEN_THREE = 3
TWO_THREES = 4
FOUR = 5
FOUR_PLUS = 6  # a four that also builds another line
FOUR_THREE = 7
OPEN_FOUR = 8  # or two fours: either way, two cells would then win
FIVE = 9
KINDS = 10

# Scores are for the side to move. An estimate is 200 times the log of the odds of winning.
WIN = 30000  # less the plies until it
DECIDED = 29000
UNKNOWN = 32000
DEEPEST = 100

FREE = 2  # a cell's owner is side 0, side 1, FREE or WALL
WALL = 3
