"""Positions that the release pickled load as the same positions."""

import pickle
from itertools import accumulate

import pytest

import noughts

GAMES = [
    *("3x3", "4x4", "misere", "ultimate", "qubic", "gomoku", "gomoku-exact"),
    *("4x3", "7x6k4", "5x5-misere", "6x6k4-exact", "26x3"),
]


@pytest.fixture(scope="module")
def pickled_games(release):
    return release.probe("pickles", *GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_every_position_of_a_game_loads_and_plays_on(game, pickled_games):
    released = pickled_games[game]
    moves = released["moves"]
    replayed = list(accumulate(moves, noughts.Position.play, initial=noughts.start(game)))
    for data in released["pickles"]:
        loaded = pickle.loads(bytes.fromhex(data))
        assert loaded == replayed
        assert list(map(hash, loaded)) == list(map(hash, replayed))
        assert [position.turn for position in loaded] == released["turns"]
        assert [list(position.legal_moves) for position in loaded] == released["legal_moves"]
        assert loaded[-1].outcome.winner == released["winner"]
        assert list(map(noughts.Position.play, loaded, moves)) == replayed[1:]
