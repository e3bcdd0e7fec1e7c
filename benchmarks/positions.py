"""Random games a second from Python, through our `Position` and through OpenSpiel's `State`.

Each library gets the quickest plain loop: list the legal moves, choose one, and play it.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random

import pyspiel
from measure import medians, report

import noughts

# For each game, its name in OpenSpiel and how many games make a round.
GAMES = {
    "3x3": ("tic_tac_toe", 10_000),
    "ultimate": ("ultimate_tic_tac_toe", 1_500),
    "gomoku": ("gomoku(size=15,dims=2,connect=5)", 300),
}
ROUNDS = 15


def our_games(key: str, games: int) -> None:
    start, choice = noughts.start(key), Random(1).choice
    for _ in range(games):
        position = start
        while moves := position.legal_moves:
            position = position.play(choice(moves))


def open_spiels_games(game: pyspiel.Game, games: int) -> None:
    choice = Random(1).choice
    for _ in range(games):
        state = game.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(choice(actions))


def games_a_second(play: Callable[[int], None], games: int) -> tuple[float]:
    began = time.process_time()
    play(games)
    return (games / (time.process_time() - began),)


if __name__ == "__main__":
    for key, (name, games) in GAMES.items():
        (theirs,), (ours,) = medians(
            ROUNDS,
            partial(games_a_second, partial(open_spiels_games, pyspiel.load_game(name)), games),
            partial(games_a_second, partial(our_games, key), games),
        )
        figure = f"{ours:,.0f}, {ours / theirs:.2f} times {theirs:,.0f}"
        report(f"Games of {key} a second", figure, "As many", ours >= theirs)
