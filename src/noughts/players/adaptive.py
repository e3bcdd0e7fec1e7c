"""The opponent that follows a player's results: before each game it picks a rung to play as.

It keeps a probability for each rating that the player might have, and updates them by Bayes' rule
after each result. The rung is the one against which the player should score nearest to half.
"""

import math
from bisect import bisect
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from noughts.engine import Budget
from noughts.i18n import Message
from noughts.players.base_opponent import Opponent
from noughts.players.ladder import Rung, rungs_for
from noughts.players.ratings import POINTS_PER_LOG_ODDS, rating_of
from noughts.rules import Game, Side, State

RESULTS_REMEMBERED = 30
SCORES = {"won": 1.0, "drawn": 0.5, "lost": 0.0}

_POINTS_BEYOND_LADDER = range(50, 501, 50)
_MOST_RUNGS_UP = 3  # above the strongest opponent so far, so that it starts gently
_DRIFT = 0.02  # the chance that a player moves to the next rating up between games, or down
_JUMP = 0.003  # the chance that they might have any rating, as when someone else takes over


class PastResult(NamedTuple):
    opponent: str
    """A computer's key."""
    score: float
    """The player's: 1, a half or 0."""


def suitable_rung(game: Game, results: Iterable[PastResult]) -> Rung:
    """`results` are oldest first. Those against an opponent of unknown strength say nothing."""
    rungs = {rung: rating_of(rung.key, game) or 0 for rung in rungs_for(game)}
    ratings = _possible_ratings(list(rungs.values()))
    weights, rungs_met = [1.0] * len(ratings), 0
    for opponent, score in results:
        if (strength := rating_of(opponent, game)) is not None:
            rungs_met = max(rungs_met, bisect(list(rungs.values()), strength))
            weights = [
                weight * _likelihood(score, expected_score(rating, strength))
                for rating, weight in zip(ratings, _after_drift(weights), strict=True)
            ]

    def unevenness(rung: Rung) -> float:
        return sum(
            weight * abs(expected_score(rating, rungs[rung]) - 0.5)
            for rating, weight in zip(ratings, weights, strict=True)
        )

    return min(list(rungs)[: rungs_met + _MOST_RUNGS_UP], key=unevenness)


def expected_score(rating: float, opponents_rating: float) -> float:
    return 1 / (1 + math.exp((opponents_rating - rating) / POINTS_PER_LOG_ODDS))


def _possible_ratings(of_rungs: list[int]) -> list[float]:
    """Those of the rungs, those halfway between them, and many beyond each end of the ladder.

    An end rung's equal can only be mismatched in one direction, so the ends need the extra weight.
    """
    halfway = [(lower + higher) / 2 for lower, higher in pairwise(of_rungs)]
    below = [min(of_rungs) - points for points in _POINTS_BEYOND_LADDER]
    above = [max(of_rungs) + points for points in _POINTS_BEYOND_LADDER]
    return sorted([*below, *of_rungs, *halfway, *above])


def _likelihood(score: float, expected: float) -> float:
    """A draw counts as half a win and half a loss."""
    return float(expected**score * (1 - expected) ** (1 - score))


def _after_drift(weights: list[float]) -> list[float]:
    """The probabilities before the next game, given weights in proportion to those of the last."""
    total, padded = sum(weights), [weights[0], *weights, weights[-1]]
    return [
        ((1 - 2 * _DRIFT) * own + _DRIFT * (lower + higher)) / total + _JUMP / len(weights)
        for lower, own, higher in zip(padded, weights, padded[2:], strict=False)
    ]


class Adaptive(Opponent):
    """It follows the results that it is told, as in an arena or a room.

    A user's own games seat `suitable_rung` itself, by their history, so that they can be rated.
    """

    usual_seconds = Rung.usual_seconds
    picture = "adaptive"
    follows_results = True

    def __init__(self) -> None:
        super().__init__(
            "adaptive",
            Message("adaptive", "adaptive"),
            Message("about-adaptive", "Picks the opponent that suits you before each game"),
        )
        self._results = defaultdict[Game, deque[PastResult]](deque)
        self._rungs: dict[Game, Rung] = {}
        self._game_in_play: Game | None = None

    def rung_for(self, game: Game) -> Rung:
        """Only a result can change it."""
        if game not in self._rungs:
            self._rungs[game] = suitable_rung(game, self._results[game])
        return self._rungs[game]

    def uses_all_its_time(self, game: Game) -> bool:
        return self.rung_for(game).uses_all_its_time(game)

    def move_probabilities(self, state: State, budget: Budget) -> dict[int, float]:
        return self.rung_for(state.game).move_probabilities(state, budget)

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        self._game_in_play = state.game
        return self.rung_for(state.game).choose(state, rng, budget)

    def observe_result(self, moves: Sequence[int], side: Side, winner: Side | None) -> None:
        """A game in which it never moved says nothing."""
        game, self._game_in_play = self._game_in_play, None
        if game is None:
            return
        players_result = "drawn" if winner is None else "lost" if winner == side else "won"
        results = self._results[game]
        results.append(PastResult(self._rungs.pop(game).key, SCORES[players_result]))
        if len(results) > RESULTS_REMEMBERED:
            results.popleft()
