"""Finished and unfinished games, and ways to store them."""

import json

import pytest

from noughts.match import Ending, Record, Seat
from noughts.rules import game_for
from noughts.store import Accounts, GameRecorder
from support.programs import run

WON, LOST, DRAWN = "1 4 2 5 3", "1 5 9 3 7 4 2 6", "5 1 9 3 2 8 7 4 6"


def record_of(moves, game="3x3", bot="level2", **fields):
    """Player 1 starts."""
    game = game_for(game)
    cells = tuple(map(game.parse_move, moves.split()))
    outcome = game.start.play(*moves.split()).outcome
    seats = Seat("X"), Seat("O", "Computer" if bot else "", bot)
    ending = outcome and Ending("board", outcome.winner)
    return Record(game.start, seats, 0, None, cells, (1000,) * len(cells), ending=ending, **fields)


def recorder_for(db, warn=None):
    """For whoever is logged in. By default, a warning fails the test."""
    warn = warn or (lambda message: pytest.fail(repr(message)))
    return GameRecorder(db, Accounts(db).logged_in(), warn)


def store(db, moves, partner=None, **options):
    """Keep a game for whoever is logged in."""
    recorder = recorder_for(db)
    recorder.save(recorder.begin(record_of(moves, **options), partner))


def printed_json(*arguments):
    done = run(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
