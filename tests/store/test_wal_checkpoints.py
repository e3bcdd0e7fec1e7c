"""What keeps the files sound in a power cut, without a server's moves waiting for the disk."""

import pytest

from noughts.store import Database, KeyValueStore, wal_checkpoints
from noughts.store.wal_checkpoints import BackgroundCheckpoints

SYNCHRONOUS_NORMAL = 1


@pytest.mark.parametrize("name", ["noughts.db", "rooms.db"])
def test_checkpoints_wait_for_the_disk_itself(name):
    with Database(name) as db:
        pragmas = "journal_mode", "synchronous", "fullfsync", "checkpoint_fullfsync"
        assert [db.value(f"PRAGMA {each}") for each in pragmas] == ["wal", SYNCHRONOUS_NORMAL, 1, 1]


def test_only_the_other_thread_makes_checkpoints_and_the_log_stays_short(db, monkeypatch):
    monkeypatch.setattr(wal_checkpoints, "_WRITES_PER_CHECKPOINT", 1500)
    notes, log = KeyValueStore(db, 0, "room", str), db.path.with_name("noughts.db-wal")
    background = BackgroundCheckpoints(db)
    background.start()
    background.wait()
    log_sizes = []
    for round_number in range(3):
        written = db.path.stat()
        for number in range(1500):  # SQLite would make a checkpoint of its own after 1000 pages
            notes.put("key", f"round {round_number}, write {number}")
        assert db.path.stat().st_mtime_ns == written.st_mtime_ns
        background.count_writes(1500)
        background.wait()
        assert db.path.stat().st_mtime_ns > written.st_mtime_ns
        log_sizes.append(log.stat().st_size)
    assert log_sizes[-1] == log_sizes[0]
    assert notes.get("key") == "round 2, write 1499"
