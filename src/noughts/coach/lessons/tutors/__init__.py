"""A tutor answers a wrong move and draws why a right one works, in the words of one game."""
