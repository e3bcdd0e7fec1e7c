"""Compares the chances that the engine states with the results of new games against itself."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

from noughts.engine import Budget, best_candidate, chance_of, scores
from noughts.rules import game_for

_RANDOM_PLIES = range(2, 25)  # Longer random openings leave one side further ahead.
_STRETCHES = [percent / 100 for percent in range(50, 201, 2)]


class Forecast(NamedTuple):
    score: int
    points: float
    """What the mover went on to take."""


def forecasts_in_game(seed: int, nodes: int) -> list[Forecast]:
    """One for each position after the opening whose result the search did not prove."""
    rng, state, stated = Random(seed), game_for("ultimate").start, []
    random_plies = rng.choice(_RANDOM_PLIES)
    while state.outcome is None:
        if state.mark_count < random_plies:
            state = state.after(rng.choice(state.legal_moves))
            continue
        budget = Budget(nodes=nodes)
        candidate = best_candidate(state, budget)
        if budget.spent and abs(candidate.score) < scores.DECIDED:
            stated.append((state.turn, candidate.score))
        state = state.after(candidate.cell)
    if (winner := state.outcome.winner) is None:
        return [Forecast(score, 0.5) for _, score in stated]
    return [Forecast(score, 1 if side == winner else 0) for side, score in stated]


def squared_error(forecasts: list[Forecast], stretch: float) -> float:
    return sum((chance_of(round(stretch * score)) - points) ** 2 for score, points in forecasts)


def main() -> None:
    prog = "python -m training.ultimate.calibration"
    parser = argparse.ArgumentParser(prog=prog, description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=5000, help="for each move")
    parser.add_argument("--seed", type=int, default=0, help="the first game's; each has the next")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor() as pool:
        games = pool.map(partial(forecasts_in_game, nodes=options.nodes), seeds)
        forecasts = [forecast for game in games for forecast in game]
    print("positions  stated  came true")
    for tenth in range(10):
        if group := [each for each in forecasts if int(10 * chance_of(each.score)) == tenth]:
            stated = mean(chance_of(each.score) for each in group)
            print(f"{len(group):9}  {stated:6.1%}  {mean(each.points for each in group):9.1%}")
    best = min(_STRETCHES, key=partial(squared_error, forecasts))
    print(f"These games fit best with _CALIBRATION in ultimate_analysis.py multiplied by {best}.")


if __name__ == "__main__":
    main()
