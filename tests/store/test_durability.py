import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from support.games import random_game
from support.messages import ids_in
from support.programs import NOUGHTS, lines, run
from support.records import WON, printed_json, record_of, recorder_for, store

from noughts.store import Accounts, Database, Games, Statistics, StoreError, schema

TWO = "play", "--players", "2", "--first", "me"


def create_from_dump(home, name):
    home.mkdir()
    with closing(sqlite3.connect(home / "noughts.db")) as connection:
        connection.executescript(Path(__file__).with_name(name).read_text("utf-8"))


@pytest.fixture
def version_1(home):
    create_from_dump(home, "version1.sql")


def check_version_1(db):
    zoe = Accounts(db).log_in("zoë", "secret")
    games = [
        (e.record.game.key, e.record.move_names, e.result) for e in Games(db, zoe.id).history()
    ]
    assert games == [("ultimate", ["55", "51"], None), *[("3x3", WON.split(), "won")] * 2]
    assert Games(db, zoe.id).latest_resumable().record.move_names == ["55", "51"]
    assert [name for name, _ in Statistics(db, zoe.id).leaderboard("3x3")] == ["Zoë", "Bob"]


def test_a_version_1_database_opens_whole(version_1, db):
    check_version_1(db)


def test_a_version_2_database_opens_whole(home, db):
    create_from_dump(home, "version2.sql")
    games = [
        (len(entry.record.moves), [choice.option for choice in entry.record.choices], entry.result)
        for entry in Games(db, Accounts(db).logged_in().id).history()
    ]
    assert games == [(4, ["more"], None), (9, ["X"], "lost")]


def test_a_migration_is_all_or_nothing(version_1, db, monkeypatch):
    step = "ALTER TABLE accounts ADD COLUMN colour TEXT"
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, f"{step};\nNONSENSE"])
    with pytest.raises(StoreError):
        Accounts(db).logged_in()
    schema.STEPS[-1] = step
    check_version_1(db)
    assert db.query_one("PRAGMA user_version")[0] == len(schema.STEPS)


def newer(db):
    store(db, WON)
    db.execute("PRAGMA user_version = 99")


def damaged(db):
    store(db, WON)
    db.close()
    data = db.path.read_bytes()
    db.path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


def not_a_database(db):
    db.path.parent.mkdir()
    db.path.write_text("My holiday\n" * 100)


def read_only(db):
    """Root may write anything, but SQLite will not write a file whose header says so."""
    store(db, WON)
    db.close()
    data = bytearray(db.path.read_bytes())
    data[18] = 3
    db.path.write_bytes(data)
    db.path.chmod(0o400)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "database-too-new"),
        (damaged, "database-damaged"),
        (not_a_database, "database-damaged"),
        (read_only, "database-unusable"),
    ],
)
def test_with_an_unusable_store_it_plays_warns_once_and_changes_nothing(db, spoil, cause):
    spoil(db)
    db.close()
    before = db.path.read_bytes()
    done = run(*TWO, typed=lines(f"{WON} y {WON}"))
    assert (done.returncode, done.stdout.count(" wins")) == (0, 2)
    assert done.stderr.count("\n") == 1
    with Database() as later, pytest.raises(StoreError) as caught:
        Accounts(later).sign_up("Ann", "")
    assert cause in ids_in(caught.value.message)
    assert db.path.read_bytes() == before


def test_a_data_folder_that_cannot_be_made(home):
    home.write_text("a file")
    done = run(*TWO, typed=lines(WON))
    assert "X wins" in done.stdout
    assert done.stderr.count("not being saved") == 1


def test_a_full_disk_warns_once_and_the_game_is_saved_when_there_is_room(db):
    store(db, WON)
    db.execute("PRAGMA max_page_count = 1")  # that is, no more than it has
    warnings = []
    recorder = recorder_for(db, warn=warnings.append)
    for _ in range(40):
        recorder.save(record := recorder.begin(record_of(WON)))
    assert len(warnings) == 1
    assert ids_in(warnings[0]) == ["not-saving", "database-unusable", "disk-full"]
    db.execute("PRAGMA max_page_count = 100000")
    recorder.save(record)
    assert next(Games(db, 0).history()).record == record


def test_kill_9_at_random_moments_loses_no_move_that_was_shown(db):
    rng, moves = Random(4), random_game("26x26k6", seed=2)[1][:-1]
    run(*TWO, "26x26k6", typed=moves[0])
    kept = 1
    for _ in range(12):
        with subprocess.Popen(
            [NOUGHTS, "play", "--resume"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as game:
            game.stdin.write(lines(" ".join(moves[kept : kept + 12])).encode())
            game.stdin.flush()
            shown = b""
            while b"plays" not in shown:
                shown += os.read(game.stdout.fileno(), 65536) or pytest.fail("it ended")
            time.sleep(rng.uniform(0, 0.02))
            game.kill()
            shown += game.stdout.read()
        (entry,) = Games(db, 0).history()
        assert entry.record.move_names == moves[: len(entry.record.moves)]
        assert len(entry.record.moves) >= kept + len(re.findall(b"plays", shown))
        kept = len(entry.record.moves)


@pytest.mark.skipif(sys.platform == "win32", reason="pipes are fed differently")
def test_processes_that_start_and_write_at_once_lose_nothing():
    games = [
        subprocess.Popen([NOUGHTS, *TWO], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        for _ in range(6)
    ]
    for game in games:
        game.stdin.write(lines(f"{WON} y " * 20).encode())
        game.stdin.close()
    assert [game.wait() for game in games] == [0] * 6
    assert [game["moves"] for game in printed_json("history")] == [WON.split()] * 120
    with Database() as db:
        assert db.query_one("PRAGMA integrity_check")[0] == "ok"
