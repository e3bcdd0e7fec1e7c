"""The boards that searches play on, which keep an estimate of their position up to date.

In games of lines, a free cell is judged in four steps, for each side:

    shape     what a mark there would make along one line, such as an open three
    pattern   the shapes along all of the cell's lines together
    threat    how forcing that pattern is, from NOTHING to FIVE
    weights   what the pattern adds to the position's score, and to the move's place in the order
"""
