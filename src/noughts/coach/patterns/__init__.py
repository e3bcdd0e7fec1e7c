"""Recognises the patterns of games in which the first line wins. It returns data, and no words.

    marks          one side's marks, and the lines that they nearly make
    five_in_a_row  fours, open threes, and the double threats that are made of them
    forcing_runs   wins in which every move threatens to complete a line
    planes         Qubic's 18 planes

Nothing here suits a game in which marks leave the board, or a move limits where the next may go.
"""
