"""Finished and unfinished games, and ways to store them."""

import io
import json

import pytest

from noughts.formats import jsonl
from noughts.match import Ending, HistoryEntry, Record, Seat
from noughts.rules import game_for
from noughts.store import Accounts, GameRecorder
from noughts.store.ratings import computers_skill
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


def export_against_rungs(games):
    """The text of an export of rated 3x3 games, eight hours apart. Each is a rung and its moves."""
    entries = []
    for index, (number, moves) in enumerate(games):
        rung = f"rung{number}"
        record = record_of(moves, bot=rung, started=1_700_000_000 + index * 8 * 3600)
        entries.append(HistoryEntry(record, 0, computers_skill(rung, record.game)))
    text = io.StringIO()
    jsonl.write(entries, text)
    return text.getvalue()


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
