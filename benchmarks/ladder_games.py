"""The games behind the ladder's figures: who plays them, how they open, and where they are kept."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from noughts.classroom.bot_game import random_opening
from noughts.engine import Budget, is_always_solved
from noughts.players import even_openings
from noughts.players.base_opponent import uniform
from noughts.players.variant_tactics import tactics_for
from noughts.rules import Game, State, cells_in, game_for

OPENINGS = 50
MOST_MOVES = 120
"""A game that lasts this long counts as drawn."""

_OPENING_NODES = 60_000
_OPENING_CANDIDATES = 6
_CHILD_SEES_WIN, _CHILD_SEES_THREAT = 0.8, 0.5


class Player(NamedTuple):
    identity: str
    """Games are kept under this, so it must change whenever the player's settings do."""
    choose: Callable[[State, Random, Budget], int]


def by_chances(identity: str, chances_in: Callable[[State], dict[int, float]]) -> Player:
    def choose(state: State, rng: Random, budget: Budget) -> int:
        chances = chances_in(state)
        return rng.choices(list(chances), list(chances.values()))[0]

    return Player(identity, choose)


def child(state: State) -> dict[int, float]:
    """Stands in for a six-year-old, and gives the chance of each move.

    It sees four of its wins in five, and half of the moves that it must make so as not to lose at
    once. Otherwise it adds to one of its longest lines, or in misère plays anywhere.
    """
    variant, legal = tactics_for(state.game), state.legal_moves
    careful = variant.careful_moves(state)
    others = [cell for cell in legal if cell not in careful]
    if not others:
        return uniform(_longest_lines(state, legal))
    sees = _CHILD_SEES_WIN if variant.obvious_wins(state) else _CHILD_SEES_THREAT
    return uniform(careful, sees) | uniform(_longest_lines(state, others), 1 - sees)


def _longest_lines(state: State, moves: list[int]) -> list[int]:
    if not tactics_for(state.game).lines_are_good:
        return moves
    allowed = sum(1 << cell for cell in moves)
    lines = [m for m in state.game.missing_cells(state, state.turn).values() if m & allowed]
    fewest = min(map(int.bit_count, lines), default=0)
    cells = {cell for m in lines if m.bit_count() == fewest for cell in cells_in(m & allowed)}
    return sorted(cells) or moves


@cache
def opening(game: Game, number: int) -> list[int]:
    """Small games start from the empty board, and others from a few moves that look even."""
    if is_always_solved(game):
        return []
    rng, budget = Random(number), Budget(nodes=_OPENING_NODES)
    if game.layout.kind == "flat":
        return even_openings.even_stones(game.start, 3 + number % 3, rng, budget)

    def unevenness(cells: list[int]) -> float:
        share = Budget(nodes=_OPENING_NODES // _OPENING_CANDIDATES)
        return abs(even_openings.x_chance(game.start.states_along(cells)[-1], share) - 0.5)

    return min((random_opening(game, rng) for _ in range(_OPENING_CANDIDATES)), key=unevenness)


def play(game: Game, x: Player, o: Player, first_moves: list[int], rng: Random) -> list[State]:
    states = game.start_of_match(game.start).states_along(first_moves)
    while not states[-1].outcome and len(states) <= MOST_MOVES:
        mover = x if states[-1].turn == "X" else o
        states.append(states[-1].after(mover.choose(states[-1], rng, Budget())))
    return states


class Results:
    """Plays games, and appends each to a file so that none is played twice."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._x_points: dict[str, float] = {}
        self._openings: dict[tuple[str, int], list[int]] = {}
        for line in path.read_text().splitlines() if path.exists() else []:
            kept = json.loads(line)
            self._x_points[kept["id"]] = kept["x_points"]
            self._openings[kept["game"], kept["opening"]] = kept["first_moves"]

    def points(self, key: str, one: Player, other: Player, games: int) -> list[float]:
        """What `one` takes from each game. The players swap sides after each, in one opening."""
        points = []
        for pair in range(games // 2):
            points.append(self._x_points_in(key, one, other, pair))
            points.append(1 - self._x_points_in(key, other, one, pair))
        return points

    def _x_points_in(self, key: str, x: Player, o: Player, pair: int) -> float:
        game_id = f"/{key}/{x.identity}/{o.identity}/{pair}"
        if game_id not in self._x_points:
            game, number = game_for(key), pair % OPENINGS
            first_moves = self._openings.get((key, number)) or opening(game, number)
            states = play(game, x, o, first_moves, Random(game_id))
            winner = states[-1].outcome and states[-1].outcome.winner
            self._x_points[game_id] = {"X": 1, "O": 0, None: 0.5}[winner]
            kept = {"id": game_id, "game": key, "opening": number, "first_moves": first_moves}
            with self._path.open("a") as file:
                print(json.dumps(kept | {"x_points": self._x_points[game_id]}), file=file)
        return self._x_points[game_id]
