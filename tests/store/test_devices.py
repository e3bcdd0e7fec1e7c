"""Tokens, and what a visitor may store."""

import pytest
from support.messages import refused

from noughts.match import HistoryEntry, Record, Seat
from noughts.rules import game_for
from noughts.store import (
    GUEST,
    Accounts,
    Database,
    Games,
    ImportStoppedError,
    KeyValueStore,
    import_games,
)
from noughts.store.devices import Device, Devices, token_hash
from noughts.store.quota import Quota


@pytest.fixture
def visitor(db):
    return Accounts(db).add_visitor("Sun", "sun")


def test_each_token_of_an_account_works_until_it_is_revoked(db, visitor):
    devices = Devices(db)
    first, second = devices.issue(visitor), devices.issue(visitor)
    devices.revoke(visitor, token_hash(first))
    assert devices.account_of(first) is None
    assert devices.account_of(second) == visitor
    Accounts(db).delete(visitor)
    assert devices.account_of(second) is None


def test_a_token_is_not_in_the_data_folder(db, visitor, home):
    secret = Devices(db).issue(visitor).partition(".")[2].encode()
    assert [file for file in home.iterdir() if secret in file.read_bytes()] == []


def test_a_token_does_not_lead_to_another_account(db, visitor):
    other = Accounts(db).add_visitor("Moon", "moon")
    secret = Devices(db).issue(visitor).partition(".")[2]
    for token in (f"{other.id}.{secret}", f"0.{secret}", secret, "", "9" * 30 + ".x", "1.\ud800"):
        assert Devices(db).account_of(token) is None


def test_a_token_has_its_creation_and_its_last_use(db, visitor):
    token = Devices(db, lambda: 1000.0).issue(visitor)
    Devices(db, lambda: 5000.0).note_use(visitor, token)
    assert Devices(db).of(visitor) == {token_hash(token): Device(1, 1000, 5000)}


def some_games(count):
    seats = Seat("X"), Seat("O")
    start = game_for("3x3").start
    return [HistoryEntry(Record(start, seats, moves=(4,), spent_ms=(0,)), 0) for _ in range(count)]


def test_a_quota_bounds_a_visitor_and_not_an_account_of_this_computer(db, visitor):
    Accounts(db).sign_up("Ann", "")
    ann, told = Accounts(db).named("Ann"), []
    with Database(quota=Quota(2, 1000, lambda account, cause: told.append(account))) as bounded:
        import_games(bounded, ann.id, some_games(3))
        import_games(bounded, visitor.id, some_games(2))
        with pytest.raises(ImportStoppedError), bounded.for_another_thread() as other:
            import_games(other, visitor.id, some_games(1))
        KeyValueStore(bounded, ann.id, "reviews", str).put("long", "x" * 2000)
        with refused("notes-quota"):
            KeyValueStore(bounded, visitor.id, "reviews", str).put("long", "x" * 2000)
    assert [Games(db, account.id).count() for account in (ann, visitor)] == [3, 2]
    assert told == [visitor.id]


@pytest.mark.parametrize("just_deleted", [False, True])
def test_a_visitor_cannot_rename_a_player_of_anothers_game_by_importing_it(
    db, visitor, just_deleted
):
    games = [HistoryEntry(some_games(1)[0].record.with_name(0, "Ann"), 0)]
    import_games(db, GUEST.id, games)
    if just_deleted:  # its other tabs last a few seconds more
        Accounts(db).delete(visitor)
    assert [import_games(db, visitor.id, games).added for _ in range(2)] == [1, 0]
    Accounts(db).restore(visitor)
    for name in "Ann", "Rude":
        Accounts(db).rename(visitor, name)
    assert [entry.record.seats[0].name for entry in Games(db, GUEST.id).history()] == ["Ann"]


def test_a_full_profile_can_still_be_changed_and_deleted(db, visitor):
    with Database(quota=Quota(0, 0, lambda account, cause: None)) as bounded:
        Accounts(bounded).set_picture(visitor, "moon")
        Accounts(bounded).delete(visitor)
    assert [account.picture for account in Accounts(db).deleted()] == ["moon"]
