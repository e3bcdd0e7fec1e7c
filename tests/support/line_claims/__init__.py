"""Checks what the coach says in the games in which the first line wins.

It shares no code with the coach. Each claim is tested from its definition, by trying moves through
the rules. A message whose id it does not know is an error.

    definitions  fours, open threes, forks and forcing runs
    phrases      what the parts of a message name, and how they must be drawn
    reasons      reasons and nudges
    criticisms   criticisms
    games        seeded games to check
"""
