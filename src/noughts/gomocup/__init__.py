"""Level 4 as an engine that speaks the Gomocup protocol. `pbrain-noughts` runs it.

The other side of the protocol, where we manage someone else's engine, is in `players.external`.
"""
