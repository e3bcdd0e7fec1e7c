"""Prints the moves, scores and node counts of some fixed searches, compiled or interpreted.

A refactoring keeps every line. After any other change to the engine, record the new ones:

    python tests/engine/signature.py > tests/engine/signature.txt
"""

from random import Random

from noughts.engine import AnalysisOptions, Budget, best_move, engine_for, search_for, solve
from noughts.engine.evaluation.line_network_weights import released_weights
from noughts.engine.search import deepen
from noughts.engine.search.network_settings import NetworkSettings
from noughts.engine.search.ultimate_analysis import analyse_by_tree_search
from noughts.engine.search.ultimate_memory import network_and_tree
from noughts.engine.transposition_table import TranspositionTable
from noughts.players import LEVELS
from noughts.rules import game_for

AMPLE_NODES = 200_000

SEARCHES = [
    ("gomoku", "h8 h9 i9 g7 j8", 4),
    ("gomoku", "h8 i9", 6),
    ("gomoku", "h8 a1 i8 a15 j8 o1 k9 o15 k10 g8", 3),
    ("renju", "h8 i9 g8 h7 f9 g10 f10 j7", 4),
    ("9x9-exact", "e5 d4 f5 d5 d6 f4", 4),
    ("9x8k6", "e4 e5 f5", 4),
    ("7x6k4", "d3 d4", 4),
    ("qubic", "1a1 2b2 4d4", 4),
    ("ultimate", "55 51 15 53 35", 6),
    ("5x5-misere", "a1 c3 b1 c2 d1 b2 a2 d2", 4),
]
SOLUTIONS = [
    ("4x4", ""),
    ("4x3", ""),
    ("5x4", "c2 b3 c3"),
    ("4x4k3-exact", "1 6"),
    ("4x4k3-misere", "1 6 16 4 2 11"),
    ("7x6k4", "d3 a1"),
    ("gomoku", "h8 h9 i9 a1 i8 a15"),
    ("renju", "f8 j6 g8 l4 h9 l5 h10 m5 m3 n5 o5"),
    ("qubic", "1a1 2b1 1d4 3c1 1a4 2a3"),
    (
        "ultimate",
        "92 21 17 78 81 14 48 89 96 63 31 16 69 94 42 25 56 61 15 53 37 77 "
        "74 44 49 95 55 52 28 84 45 54 72 23 35 59 91 19 93 33 34 26 65 58",
    ),
]
LONG_PROOFS = [
    ("6x5k4", ""),
    ("qubic", "1a1 1b2 1d1 2a2"),
    ("9x9-exact", "e5 e6 f6 a1 f5 a9"),
    ("renju", "h8 h9 i9 a1 i8 a15 j8 g8 h10 g11"),
]
STOPPED = [("gomoku", "h8 h9 i9 g7"), ("qubic", "1a1"), ("ultimate", "55 51")]
STOPPED_NODES = 700
NETWORK_SEARCHES = [("gomoku", "h8 h9 i9 g7"), ("renju", "h8 i9 j8")]
NETWORK_NODES = 150


def position(key, moves):
    return game_for(key).start.play(*moves.split())


def searches():
    """Each of these ends at its depth, or where it sees the end of the game."""
    for key, moves, depth in SEARCHES:
        state, budget = position(key, moves), Budget(nodes=AMPLE_NODES)
        search = search_for(state, budget)
        cell, score = best_move(search, search.moves(), depth)
        assert not budget.spent
        move = state.game.cell_names[cell]
        yield f"search {key} to depth {depth}: {move}, score {score}, {budget.nodes} nodes"


def solutions():
    """Each of these ends with a proof."""
    for key, moves in SOLUTIONS:
        budget = Budget(nodes=AMPLE_NODES)
        verdict = solve(position(key, moves), budget)
        assert verdict.result != "unknown"
        result = verdict.result + (f" in {verdict.plies}" if verdict.plies else "")
        yield f"solve {key}: {result} by {' '.join(verdict.best)}, {budget.nodes} nodes"


def proof_number_proofs():
    for key, moves in LONG_PROOFS:
        state, budget = position(key, moves), Budget(nodes=AMPLE_NODES)
        proof = engine_for(state.game).proof_number_proof(state, budget)
        winner = proof.find_winner()
        line = " ".join(state.game.cell_names[cell] for cell in proof.main_line())
        yield f"prove {key}: {winner} wins by {line}, {budget.nodes} nodes"


def stopped_searches():
    """These run out of nodes, so their counts would say nothing."""
    for key, moves in STOPPED:
        state = position(key, moves)
        search = search_for(state, Budget(nodes=STOPPED_NODES))
        cell, score = best_move(search, search.moves())
        move = state.game.cell_names[cell]
        yield f"search {key} for {STOPPED_NODES} nodes: {move}, score {score}"


def network_searches():
    """An engine uses the network only when it is compiled, but the source runs either way."""
    for key, moves in NETWORK_SEARCHES:
        state, table = position(key, moves), TranspositionTable(10)
        search = engine_for(state.game).network_search(
            state, Budget(nodes=NETWORK_NODES), table, released_weights(), NetworkSettings()
        )
        *_, last = deepen(search, AnalysisOptions(), 20, search.root_reduction)
        line = " ".join(state.game.cell_names[cell] for cell in last.best.line)
        yield f"network {key} for {NETWORK_NODES} nodes: {line}, score {last.best.score}"


def tree_search():
    """Likewise for Ultimate's network."""
    state, budget = position("ultimate", "55 51"), Budget(nodes=NETWORK_NODES)
    with network_and_tree(state, budget) as (network, tree):
        *_, last = analyse_by_tree_search(state, budget, AnalysisOptions(), network, tree)
    line = " ".join(state.game.cell_names[cell] for cell in last.best.line)
    yield f"network ultimate for {NETWORK_NODES} nodes: {line}, score {last.best.score}"


def seeded_games():
    """Levels 0 to 3 take the first eight moves in turn."""
    for key in ("9x9", "qubic", "ultimate", "5x5-misere"):
        state, rng, moves = position(key, ""), Random(1), []
        for level in [*LEVELS[:4], *LEVELS[:4]]:
            cell = level.choose(state, rng, Budget())
            moves.append(state.game.cell_names[cell])
            state = state.after(cell)
        yield f"levels at {key}: {' '.join(moves)}"


if __name__ == "__main__":
    print(
        *searches(),
        *solutions(),
        *proof_number_proofs(),
        *stopped_searches(),
        *network_searches(),
        *tree_search(),
        *seeded_games(),
        sep="\n",
    )
