"""The short games of the engine against itself, by which SPSA tunes its search."""

import time
from pathlib import Path
from random import Random

from noughts.engine import AnalysisOptions, Budget, Candidate, engine_for, scores
from noughts.engine.evaluation.line_network_weights import LineNetworkWeights, load_weights
from noughts.engine.search import deepen
from noughts.engine.search.network_settings import NetworkSettings
from noughts.engine.transposition_table import TranspositionTable
from noughts.rules import SIDES, Game, State, game_for
from training.five_in_a_row.spsa import Spsa

KEYS = "gomoku", "gomoku", "gomoku-exact", "renju"
OPENING_NODES = 400
EVEN_SCORE = 140
# A game is over when both sides in turn score it this far for one of them, or at this many marks.
WINNING_SCORE = 700
MOST_MARKS = 90
TABLE_INDEX_BITS = 16


class Player:
    def __init__(self, weights: LineNetworkWeights, settings: NetworkSettings) -> None:
        self._weights, self._settings = weights, settings
        self._table = TranspositionTable(TABLE_INDEX_BITS)

    def think(self, state: State, nodes: int) -> Candidate:
        search = engine_for(state.game).network_search(
            state, Budget(nodes=nodes), self._table, self._weights, self._settings
        )
        for analysis in deepen(search, AnalysisOptions(), scores.MAX_PLY, search.root_reduction):
            if abs(analysis.best.score) > scores.DECIDED:
                break
        return analysis.best


def even_opening(game: Game, judge: Player, rng: Random) -> State:
    """Three to six stones, within three cells of a random one."""
    while True:
        state, width = game.start, game.layout.width
        middle = width * rng.randint(3, width - 4) + rng.randint(3, width - 4)
        near = [middle + width * row + column for row in range(-3, 4) for column in range(-3, 4)]
        for cell in rng.sample(near, rng.randint(3, 6)):
            state = state.after(cell)
        if abs(judge.think(state, OPENING_NODES).score) < EVEN_SCORE:
            return state


def result_for_x(state: State, players: list[Player], nodes: int) -> int:
    """1, 0 or -1. The first player is X."""
    last_score = 0
    while not state.outcome and state.mark_count < MOST_MARKS:
        best = players[SIDES.index(state.turn)].think(state, nodes)
        score = best.score if state.turn == "X" else -best.score
        if min(score, last_score) > WINNING_SCORE or max(score, last_score) < -WINNING_SCORE:
            return 1 if score > 0 else -1
        state, last_score = state.after(best.cell), score
    return {"X": 1, "O": -1, None: 0}[state.outcome and state.outcome.winner]


def tune_for_ever(spsa: Spsa, weights_path: Path, nodes: int, seed: int) -> None:
    """Play pairs of games with the latest weights, once there are some."""
    rng = Random(seed)
    while not weights_path.exists():
        time.sleep(1)
    while True:
        weights, nudges = load_weights(weights_path), spsa.random_nudges(rng)
        judge = Player(weights, spsa.settings(nudges, 0))
        opening, lead = even_opening(game_for(rng.choice(KEYS)), judge, rng), 0
        for x_sign in (1, -1):
            players = [Player(weights, spsa.settings(nudges, sign)) for sign in (x_sign, -x_sign)]
            lead += x_sign * result_for_x(opening, players, nodes)
        spsa.learn(nudges, lead)
