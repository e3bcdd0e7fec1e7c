"""Whether the chances that the engine states come true, in new games of its own.

    calibration.py GAME GAMES NODES [FIRST_SEED]

Each game starts with a few random moves, and the engine then plays both sides. Every position that
is not yet decided counts, for the side to move, in the tenth that its stated chance falls in.
It also prints the factor by which the engine's scores would fit those results best.
"""

import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from measure import report
from openings import random_stones

from noughts.engine import Budget, best_candidate, chance_of, scores
from noughts.rules import Game, State, game_for

LARGEST_ERROR = 0.05
MOST_RANDOM_MOVES = 24
STRETCHES = [percent / 100 for percent in range(50, 201, 2)]


def random_start(game: Game, rng: Random) -> State:
    if game.layout.kind == "flat":
        return game.play_through(game.start, random_stones(game, rng))
    state = game.start
    for _ in range(rng.randint(2, MOST_RANDOM_MOVES)):
        state = state.after(rng.choice(state.legal_moves))
    return state


def stated_and_real(key: str, nodes: int, seed: int) -> list[tuple[int, float]]:
    """For each position of one game, the mover's score and the points that it got."""
    state, stated = random_start(game_for(key), Random(f"calibration {seed}")), []
    while not state.outcome:
        best = best_candidate(state, Budget(nodes=nodes))
        if abs(best.score) < scores.DECIDED:
            stated.append((state.turn, best.score))
        state = state.after(best.cell)
    winner = state.outcome.winner
    return [(score, float(side == winner) if winner else 0.5) for side, score in stated]


def squared_error(forecasts: list[tuple[int, float]], stretch: float) -> float:
    return sum((chance_of(round(stretch * score)) - points) ** 2 for score, points in forecasts)


def main(key: str, games: str, nodes: str, first_seed: str = "0") -> None:
    seeds = range(int(first_seed), int(first_seed) + int(games))
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(stated_and_real, key, int(nodes)), seeds)
        forecasts = [forecast for game in played for forecast in game]
    by_tenth = defaultdict(list)
    for score, points in forecasts:
        by_tenth[int(10 * chance_of(score))].append((chance_of(score), points))
    for tenth, positions in sorted(by_tenth.items()):
        stated, real = map(fmean, zip(*positions, strict=True))
        what = f"{key}: {10 * tenth} to {10 * tenth + 10}%"
        figure = f"stated {stated:.1%}, real {real:.1%}, {len(positions)} positions"
        report(what, figure, "within 5 points", abs(stated - real) <= LARGEST_ERROR)
    print("The best factor is", min(STRETCHES, key=partial(squared_error, forecasts)))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (4, 5) else sys.exit(__doc__)
