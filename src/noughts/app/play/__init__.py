"""Playing a game.

A `MatchRunner` drives a match, here or on a server. A `PlayController` reaches one through a
`GameConnection`, and turns what it hears into views for a front end.
"""
