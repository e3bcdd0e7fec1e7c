"""Prints what some fixed searches find, and their nodes. It runs compiled or interpreted."""

import json

from noughts.engine import COMPILED, Budget, best_move, search_for, solve
from noughts.rules import game_for

POSITIONS = [
    ("gomoku", "h8 h9 i9 g7 j8"),
    ("9x9-exact", "e5 d4 f5 d5 d6 f4"),
    ("7x6k4", "d3 d4"),
    ("qubic", "1a1 2b2 4d4"),
    ("ultimate", "55 51 15 53 35"),
    ("4x4k3-misere", "1 6 16 4"),
    ("5x4", "c2 b3 c3"),
]

found = []
for key, moves in POSITIONS:
    state, searching, solving = (
        game_for(key).start.play(*moves.split()),
        Budget(nodes=2500),
        Budget(nodes=2500),
    )
    search = search_for(state, searching)
    shallow = Budget(nodes=20_000)
    best_move(other := search_for(state, shallow), other.moves(), max_depth=3)
    verdict = solve(state, solving)
    found.append(
        [
            best_move(search, search.moves()),
            verdict.result,
            verdict.best,
            shallow.nodes + solving.nodes,
        ]
    )
print(json.dumps({"compiled": COMPILED, "found": found}))
