"""The ladder in games that are always solved: exact chances, and evenly spaced rungs."""

from collections.abc import Callable
from functools import cache, partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from ladder_games import by_chances, play

from noughts.engine import Budget
from noughts.players.base_opponent import uniform
from noughts.players.ladder import moves
from noughts.players.ladder.styles import MOST_CARELESS, careless_style
from noughts.players.variant_tactics import careful_moves
from noughts.rules import SIDES, Game, Side, State

SAMPLED_GAMES = 1000
_MOST_CELLS_FOR_EXACT = 9
_NARROWEST_STEP = 1 / 8
"""A rung has room if the player who wins and blocks wins this many fewer of its games."""
_BISECTIONS = 8

Chances = Callable[[State], dict[int, float]]


class Odds(NamedTuple):
    """One player's chances, when each side starts half of the games."""

    win: float
    draw: float

    @property
    def points(self) -> float:
        return self.win + self.draw / 2


def wins_and_blocks(state: State) -> dict[int, float]:
    return uniform(careful_moves(state))


def is_exact(game: Game) -> bool:
    """Whether the whole game tree is walked."""
    return game.size <= _MOST_CELLS_FOR_EXACT and game.most_marks is None


def exact_odds(game: Game, one: Chances, other: Chances) -> Odds:
    @cache
    def odds(state: State, side: Side) -> Odds:
        if state.outcome:
            return Odds(float(state.outcome.winner == side), float(state.outcome.winner is None))
        chances = one(state) if state.turn == side else other(state)
        after = [(chance, odds(state.after(cell), side)) for cell, chance in chances.items()]
        return Odds(sum(c * o.win for c, o in after), sum(c * o.draw for c, o in after))

    return Odds(*map(fmean, zip(*(odds(game.start, side) for side in SIDES), strict=True)))


def _chance_of_beating(game: Game, carelessness: float) -> float:
    """For the player who wins and blocks."""
    rung = partial(moves.move_probabilities, careless_style(carelessness), budget=Budget())
    if is_exact(game):
        return exact_odds(game, wins_and_blocks, rung).win
    players = by_chances("player", wins_and_blocks), by_chances("rung", rung)
    wins = 0
    for number in range(SAMPLED_GAMES):
        x, o = players if number % 2 == 0 else reversed(players)
        outcome = play(game, x, o, [], Random(number))[-1].outcome
        if outcome and outcome.winner == SIDES[number % 2]:
            wins += 1
    return wins / SAMPLED_GAMES


def calibrate(game: Game) -> list[float]:
    """The carelessness of each rung that the game has room for."""
    chance = cache(partial(_chance_of_beating, game))

    def carelessness_for(wanted: float) -> float:
        low, high = 0.0, MOST_CARELESS
        for _ in range(_BISECTIONS):
            middle = (low + high) / 2
            low, high = (middle, high) if chance(middle) < wanted else (low, middle)
        return round((low + high) / 2, 2)

    span = chance(MOST_CARELESS) - chance(0)
    steps = int(span / _NARROWEST_STEP)
    between = [chance(MOST_CARELESS) - span * step / steps for step in range(1, steps)]
    return [MOST_CARELESS, *map(carelessness_for, between), 0]
