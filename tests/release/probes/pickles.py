"""Plays a random game of each kind given, and prints its moves and pickled positions as JSON."""

import json
import pickle
import sys
from random import Random

import noughts


def random_game(game):
    rng, moves, positions = Random(1), [], [noughts.start(game)]
    while positions[-1].legal_moves:
        moves.append(rng.choice(positions[-1].legal_moves))
        positions.append(positions[-1].play(moves[-1]))
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    return {
        "moves": moves,
        "pickles": [pickle.dumps(positions, protocol).hex() for protocol in protocols],
        "turns": [position.turn for position in positions],
        "legal_moves": [position.legal_moves for position in positions],
        "winner": positions[-1].outcome.winner,
    }


print(json.dumps({game: random_game(game) for game in sys.argv[1:]}))
