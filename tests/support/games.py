"""Positions to test with, and a solver too plain to be wrong."""

from functools import cache
from itertools import cycle, islice
from random import Random

import noughts
from noughts.rules import FEATURED, game_for

EVERY_KIND = [*FEATURED, "4x3", "3x5", "4x4k3", "5x5-misere", "7x6k4", "6x6-exact", "26x3", "26x26"]


def after(key, moves=""):
    return game_for(key).start.play(*moves.split())


def random_game(key, seed):
    """Every position of one random game, and the moves between them."""
    rng, positions, moves = Random(seed), [noughts.start(key)], []
    while positions[-1].legal_moves:
        moves.append(rng.choice(positions[-1].legal_moves))
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves


@cache
def reachable(key):
    seen, pending = set(), [game_for(key).start]
    while pending:
        state = pending.pop()
        if state not in seen:
            seen.add(state)
            pending += [state.after(cell) for cell in state.legal_moves]
    return seen


@cache
def minimax(state):
    """For the side to move: 100 less the plies to a win, minus that for a loss, 0 for a draw."""
    if state.outcome:
        winner = state.outcome.winner
        return 0 if winner is None else 100 if winner == state.turn else -100
    return max(worth(state, cell) for cell in state.legal_moves)


def worth(state, cell):
    score = -minimax(state.after(cell))
    return score - sign(score)


def sign(score):
    return (score > 0) - (score < 0)


def true_verdict(state):
    score = minimax(state)
    best = tuple(
        state.game.cell_names[cell] for cell in state.legal_moves if worth(state, cell) == score
    )
    return noughts.Verdict(
        ["draw", "win", "loss"][sign(score)], 100 - abs(score) if score else None, best
    )


def vanishing_cycle(plies):
    """Moves that never make a line. The position after 6 comes back after 14, and after 22."""
    return list(islice(cycle("13246879"), plies))
