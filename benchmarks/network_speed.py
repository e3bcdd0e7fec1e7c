"""Nodes a second of the five-in-a-row searches: by vector code, by scalar code and hand-tuned."""

import time
from collections import deque
from random import Random

from openings import random_stones

from noughts.engine import AnalysisOptions, Budget, engine_for, scores, search_for, warm_up
from noughts.engine.evaluation.line_network_weights import released_weights
from noughts.engine.search import deepen
from noughts.engine.search.network_settings import NetworkSettings
from noughts.engine.transposition_table import TranspositionTable
from noughts.rules import State, game_for

GAME = game_for("gomoku")
POSITIONS = 10
NODES = 50_000


def search(state: State, budget: Budget, path: str) -> None:
    if path == "hand-tuned":
        analyses = deepen(search_for(state, budget), AnalysisOptions(), scores.MAX_PLY)
    else:
        table, weights = TranspositionTable(16), released_weights()
        network = engine_for(GAME).network_search(
            state, budget, table, weights, NetworkSettings(), vectors=path == "vector"
        )
        analyses = deepen(network, AnalysisOptions(), scores.MAX_PLY, network.root_reduction)
    deque(analyses, maxlen=0)


def main() -> None:
    warm_up(GAME)
    rng, rates = Random(1), {}
    states = [GAME.play_through(GAME.start, random_stones(GAME, rng)) for _ in range(POSITIONS)]
    for path in ("hand-tuned", "vector", "scalar"):
        total, began = Budget(), time.process_time()
        for state in states:
            search(state, total.part(nodes=NODES), path)
        rates[path] = total.nodes / (time.process_time() - began)
        ratio = rates[path] / rates["hand-tuned"]
        print(f"{path:12}{rates[path]:10,.0f} nodes a second, {ratio:.2f} times the hand-tuned")


if __name__ == "__main__":
    main()
