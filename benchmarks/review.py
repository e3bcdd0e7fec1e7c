"""Has Rapfi referee our reviews of Gomoku games, and times a review against level 4's moves.

    review.py referee PATH/TO/pbrain-rapfi OPENINGS [GAMES] [RAPFI_NODES]
    review.py time

The games are between our levels 1 to 4, with limits on nodes, from a file made by openings.py.
Rapfi searches every position by itself. Its score becomes a share of the points by its own
formula, and a move's cost is the fall in that share from the position before it to the one after.
"""

import math
import re
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from measure import report
from openings import Openings

from noughts.coach.review.library import story_of
from noughts.engine import Budget
from noughts.players import LEVELS
from noughts.rules import Game, State, game_for

PAIRINGS = (2, 4), (4, 3), (3, 3), (2, 3), (3, 2), (2, 2), (1, 2), (4, 2), (3, 4), (4, 4)
LEVEL_4_NODES = 20_000
SCORE_PER_LOG_ODDS = 200  # This is Rapfi's default scaling factor.
COSTLY, LARGE_DROP = 0.1, 0.3
TARGET = 0.85
TIMED_MOVES = 60


class Verdicts(NamedTuple):
    is_mistake: bool
    """In our review."""
    cost: float
    """By Rapfi."""


def play(game: Game, opening: list[int], levels: tuple[int, int], seed: int) -> list[State]:
    states, rng = game.start.states_along(opening), Random(seed)
    while not states[-1].outcome:
        level = LEVELS[levels["XO".index(states[-1].turn)]]
        states.append(states[-1].after(level.choose(states[-1], rng, Budget(nodes=LEVEL_4_NODES))))
    return states


def rapfi_chance(rapfi: subprocess.Popen, states: list[State], nodes: int) -> float | None:
    """The share for the side to move in the last of `states`. None if Rapfi moves with no score."""
    if outcome := states[-1].outcome:
        return 0 if outcome.winner else 0.5
    width, score = states[0].game.layout.width, None
    stones = [
        f"{state.last_move % width},{state.last_move // width},{1 + (len(states) - ply) % 2}"
        for ply, state in enumerate(states[1:], 1)
    ]
    print(f"INFO max_node {nodes}", "BOARD", *stones, "DONE", sep="\n", file=rapfi.stdin)
    rapfi.stdin.flush()
    while not re.fullmatch(r"\d+,\d+\s*", line := rapfi.stdout.readline() or sys.exit("No Rapfi")):
        if found := re.search(r"Eval ([+-]?M?\d+)", line):
            score = found[1]
    if score is None:
        return None
    if "M" in score:
        return 0 if score.startswith("-") else 1
    return 1 / (1 + math.exp(-int(score) / SCORE_PER_LOG_ODDS))


def rapfi_costs(path: str, states: list[State], first_ply: int, nodes: int) -> list[float]:
    """For each move from `first_ply` on. It works backwards, so that Rapfi's table helps it."""
    chances = []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([path], text=True, **pipes) as rapfi:
        print("INFO rule 0", "INFO timeout_turn 600000", "START 15", sep="\n", file=rapfi.stdin)
        for ply in reversed(range(first_ply, len(states))):
            chance = rapfi_chance(rapfi, states[: ply + 1], nodes)
            chances.insert(0, 1 - chances[0] if chance is None else chance)
        print("END", file=rapfi.stdin)
    return [before - (1 - after) for before, after in pairwise(chances)]


def refereed(path: str, nodes: int, index: int, opening: list[int]) -> list[Verdicts]:
    states = play(game_for("gomoku"), opening, PAIRINGS[index % len(PAIRINGS)], index)
    moves, costs = story_of(states).moves, rapfi_costs(path, states, len(opening), nodes)
    return [Verdicts(moves[ply].is_mistake, cost) for ply, cost in enumerate(costs, len(opening))]


def referee(path: str, openings_file: str, games: str = "50", nodes: str = "300000") -> None:
    source = Openings(Path(openings_file))
    openings = [source.next(source.game, Random(0)) for _ in range(int(games))]
    with ProcessPoolExecutor() as pool:
        judged = pool.map(partial(refereed, path, int(nodes)), range(len(openings)), openings)
        moves = [move for game in judged for move in game]
    confirmed = [move.cost >= COSTLY for move in moves if move.is_mistake]
    found = [move.is_mistake for move in moves if move.cost >= LARGE_DROP]
    for what, hits in (("Our mistakes that cost Rapfi", confirmed), ("Its drops found", found)):
        share = sum(hits) / len(hits)
        report(what, f"{share:.1%} of {len(hits)}", f"{TARGET:.0%}", share >= TARGET)


def time_reviews() -> None:
    """Of the first seeded game between two players of level 3 that lasts long enough."""
    for key in ("gomoku", "renju", "ultimate"):
        game = game_for(key)
        games = (play(game, [], (3, 3), seed) for seed in range(1000))
        states = next(states for states in games if len(states) > TIMED_MOVES)[: TIMED_MOVES + 1]
        began = time.perf_counter()
        LEVELS[4].choose(states[10], Random(0), Budget())
        move_seconds, began = time.perf_counter() - began, time.perf_counter()
        story_of(states)
        seconds = time.perf_counter() - began
        ratio = seconds / move_seconds
        report(f"{key}: a review", f"{ratio:.1f} moves ({seconds:.1f} s)", "10 moves", ratio <= 10)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["referee", *arguments] if 2 <= len(arguments) <= 4:
            referee(*arguments)
        case ["time"]:
            time_reviews()
        case _:
            sys.exit(__doc__)
