"""What a move would threaten, weakest first. threats.pxd repeats these for the C compiler.

The names are Gomoku's. With any length of line, FIVE is a whole line, and a FOUR lacks one mark.
"""

NOTHING = 0
TWO = 1
THREE = 2
"""A three that can become a four, but not an open one."""
OPEN_THREE = 3
DOUBLE_THREE = 4
FOUR = 5
FOUR_PLUS = 6
"""A four that also builds another line."""
FOUR_THREE = 7
OPEN_FOUR = 8
"""An open four or a double four. Either way, two cells would then complete a line."""
FIVE = 9

COUNT = 10
"""The number of threats. As a least threat to look for, it matches no cell."""
