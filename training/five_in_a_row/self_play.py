"""Plays the network search against itself, from random openings that are roughly even."""

from collections.abc import Sequence
from random import Random

from noughts.engine import AnalysisOptions, Budget, Candidate, engine_for, scores, search_for
from noughts.engine.evaluation.line_network_weights import LineNetworkWeights
from noughts.engine.search.iterative_deepening import deepen, reduction_by_rank
from noughts.engine.search.network_settings import NetworkSettings
from noughts.engine.transposition_table import TranspositionTable
from noughts.rules import SIDES, Game, State
from training.five_in_a_row.games import Ply, SelfPlayGame

OPENING_NODES = 600
EVEN_SCORE = 170
UNEVEN_OPENING_RATE = 0.025
UNEVEN_RATE_BY_STONES = {1: 0.3, 2: 0.2}
"""People open in the middle, which is never even. The network must know those positions too."""
MOST_OPENING_STONES = 8

ROOT_NOISE = 14
MOST_ROOT_MOVES = 20  # In so short a search, the network's other moves would only cost time.
# Now and then another of the likelier moves is played, so that the network also sees mistakes.
EXPLORATION_RATE = 0.05
EXPLORED_MOVES = 12

LAST_WIN_PLIES = 5  # A game stops when a win is this near.
FULLEST_BOARD = 0.6
TABLE_INDEX_BITS = 15


class Player:
    """With no weights yet, it plays by the hand-tuned search."""

    def __init__(self, weights: LineNetworkWeights | None, settings: NetworkSettings) -> None:
        self._weights, self._settings = weights, settings
        self._table = TranspositionTable(TABLE_INDEX_BITS)

    def think(self, state: State, nodes: int, rng: Random) -> tuple[Candidate, list[int]]:
        """Its best move, and all the moves that it considered, likeliest first."""
        budget = Budget(nodes=nodes)
        if self._weights is None:
            search, reduction = search_for(state, budget), reduction_by_rank

        else:
            search = engine_for(state.game).network_search(
                state, budget, self._table, self._weights, self._settings
            )
            reduction = search.root_reduction
        moves = search.moves()
        options = AnalysisOptions(
            moves=moves[:MOST_ROOT_MOVES] if self._weights else moves,
            noise=lambda cell: rng.randint(0, ROOT_NOISE),
        )
        for analysis in deepen(search, options, scores.MAX_PLY, reduction):
            if analysis.best.score > scores.DECIDED:
                break
        return analysis.best, moves


def random_opening(game: Game, judge: Player, rng: Random) -> list[int]:
    while True:
        cells, state = _random_stones(game, rng)
        score = judge.think(state, OPENING_NODES, rng)[0].score
        uneven_rate = UNEVEN_RATE_BY_STONES.get(len(cells), UNEVEN_OPENING_RATE)
        if abs(score) < EVEN_SCORE or rng.random() < uneven_rate:
            return cells


def _random_stones(game: Game, rng: Random) -> tuple[list[int], State]:
    """A few stones round a random point. They are too few for any to complete a line."""
    width, radius = game.layout.width, rng.choice((2, 2, 3, 3, 4, 6))
    row, column = (round(rng.triangular(0, width - 1)) for _ in range(2))
    cells, state = [], game.start
    for _ in range(rng.randint(0, MOST_OPENING_STONES)):
        near = [
            cell
            for cell in state.legal_moves
            if abs(cell // width - row) <= radius and abs(cell % width - column) <= radius
        ]
        cells.append(rng.choice(near or state.legal_moves))
        state = state.after(cells[-1])
    return cells, state


def play_game(
    game: Game, opening: Sequence[int], players: Sequence[Player], nodes: int, rng: Random
) -> tuple[SelfPlayGame, int]:
    """The game, and its result for X, who is the first player: 1, 0 or -1."""
    state, plies = game.start, [Ply(cell, -1, 0) for cell in opening]
    for cell in opening:
        state = state.after(cell)
    score = 0
    while not state.outcome and state.mark_count < FULLEST_BOARD * game.size:
        best, moves = players[SIDES.index(state.turn)].think(state, nodes, rng)
        score = best.score if state.turn == "X" else -best.score
        explores = abs(score) < scores.DECIDED and rng.random() < EXPLORATION_RATE
        played = rng.choice(moves[: rng.randint(1, EXPLORED_MOVES)]) if explores else best.cell
        plies.append(Ply(played, best.cell, best.score))
        if abs(score) >= scores.WIN - LAST_WIN_PLIES:
            break
        state = state.after(played)
    return SelfPlayGame(game.key, plies), round(score / scores.WIN)
