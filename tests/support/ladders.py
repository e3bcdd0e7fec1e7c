"""Simulated players, whose results are drawn from the ratings of their opponents."""

from noughts.players import rating_of
from noughts.players.adaptive import RESULTS_REMEMBERED, PastResult, expected_score, suitable_rung


def draw_score(rating, opponent, game, rng):
    """1 for a win or 0 for a loss, by a player of this rating."""
    return 1.0 if rng.random() < expected_score(rating, rating_of(opponent.key, game)) else 0.0


def adaptives_picks(rating, game, games, rng):
    """The rung that a new player of this rating meets in each game."""
    results, picks = [], []
    for _ in range(games):
        picks.append(suitable_rung(game, results[-RESULTS_REMEMBERED:]))
        results.append(PastResult(picks[-1].key, draw_score(rating, picks[-1], game, rng)))
    return picks


def score_after_ten_games(rating, game, players, rng, further_games=10):
    """The mean share of the points that new players can expect in their games after the tenth."""
    scores = [
        expected_score(rating, rating_of(rung.key, game))
        for _ in range(players)
        for rung in adaptives_picks(rating, game, 10 + further_games, rng)[10:]
    ]
    return sum(scores) / len(scores)
