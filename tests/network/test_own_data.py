"""A browser's profile downloads and deletes what is its own."""

import io
import json
import threading
import time
import zipfile

import pytest
from support.records import WON, record_of
from support.tabs import EASY_GAME, play_moves, seat_in_a_room

from noughts import formats
from noughts.app.profile_archive import write_archive
from noughts.match import HistoryEntry
from noughts.server.sessions import tab_data
from noughts.server.sessions.upkeep import erase_due_profiles
from noughts.store import Accounts, Games, KeyValueStore, Statistics, import_games
from noughts.store.devices import Devices, token_hash

DAY = 24 * 60 * 60


@pytest.fixture
def server(serve):
    return serve(token_check_seconds=0.05)


def player(server, clients, name, **profile):
    tab = clients.tab(server.url)
    tab.send("EditOwnProfile", name=name, **profile)
    return tab


@pytest.fixture
def bo(server, clients):
    return player(server, clients, "../Bø <b>")


@pytest.fixture
def cy(server, clients):
    return player(server, clients, "Cy")


def lose_a_game(tab, opponent="level0"):
    tab.send("StartGame", form={"first": "me", "opponents": [opponent]})
    tab.act("move", "5")
    tab.act("resign")


def address_of(tab, command, **fields):
    return tab.url + tab.ask(command, "DownloadReady", **fields)["address"][1:]


def test_a_profiles_download_has_its_games_and_progress_and_nobody_elses(clients, bo, cy, db):
    for tab in (bo, bo, cy):
        lose_a_game(tab)
    account = Devices(db).account_of(bo.token)
    KeyValueStore(db, account.id, "lessons", bool).put("forks", True)
    KeyValueStore(db, account.id, "network", str).put("room", "a seat's secret")
    address = address_of(bo, "DownloadProfile")
    assert bo.token.partition(".")[2] not in address
    status, headers, body = clients.download(address)
    assert status == 200
    assert headers["Content-Disposition"].endswith("''noughts-1-B%C3%B8-b.zip")
    found = list(formats.scan(body, formats.ReadOptions()))
    assert [each.record.seats[0].name for each in found[:2]] == ["../Bø <b>"] * 2
    assert found[2:] == [formats.OtherFile("noughts-1-Bø-b/profile.json")]
    text = zipfile.ZipFile(io.BytesIO(body)).read(found[2].name).decode()
    assert json.loads(text)["progress"]["lessons"] == {"forks": True}
    assert "secret" not in text
    assert token_hash(bo.token) not in text
    assert clients.download(address)[0] == 404


def test_one_game_is_downloaded_and_deleted_only_by_its_player(clients, bo, cy):
    lose_a_game(bo), lose_a_game(bo)
    game_id = bo.history()[0]["id"]
    assert "no game" in cy.refusal_of("DownloadGames", game_id=game_id)
    assert "no game" in cy.refusal_of("DeleteGame", game_id=game_id)
    assert "no game" in cy.refusal_of("DeleteGame", game_id=2**63 - 1)
    for fields, games in [({"game_id": game_id}, 1), ({}, 2)]:
        _, _, body = clients.download(address_of(bo, "DownloadGames", **fields))
        assert len(list(formats.read(body))) == games
    assert bo.ask("DeleteGame", "OwnDataView", game_id=game_id)["games"] == 1


@pytest.mark.parametrize("suffix", [".csv", ".sgf"])
def test_games_are_downloaded_as_the_window_exports_them(clients, bo, db, tmp_path, suffix):
    lose_a_game(bo)
    exported = tmp_path / f"games{suffix}"
    formats.write(exported, Games(db, Devices(db).account_of(bo.token).id).history())
    for fields in {}, {"game_id": bo.history()[0]["id"]}:
        _, _, body = clients.download(address_of(bo, "DownloadGames", suffix=suffix, **fields))
        assert body == exported.read_bytes()


def test_a_game_that_its_format_cannot_hold_is_refused(bo):
    bo.send("StartGame", form={"game": "qubic", "players": 2})
    bo.act("move", "1a1")
    game_id = bo.history()[0]["id"]
    assert "cannot hold" in bo.refusal_of("DownloadGames", game_id=game_id, suffix=".sgf")


def test_an_address_expires(serve, clients):
    tab = player(serve(download_seconds=0), clients, "Di")
    assert clients.download(address_of(tab, "DownloadProfile"))[0] == 404


def test_an_address_stops_working_with_its_token(clients, bo, db):
    address = address_of(bo, "DownloadProfile")
    Devices(db).revoke(Devices(db).account_of(bo.token), token_hash(bo.token))
    assert clients.download(address)[0] == 404


def test_others_play_on_while_a_download_is_made(clients, bo, cy, monkeypatch):
    begun, may_finish, statuses = threading.Event(), threading.Event(), []

    def slowly(*arguments):
        begun.set()
        may_finish.wait(60)
        write_archive(*arguments)

    monkeypatch.setattr(tab_data, "write_archive", slowly)
    address = address_of(bo, "DownloadProfile")
    fetch = threading.Thread(target=lambda: statuses.append(clients.download(address)[0]))
    fetch.start()
    assert begun.wait(30)
    lose_a_game(cy)
    assert len(cy.history()) == 1
    assert statuses == []
    may_finish.set()
    fetch.join()
    assert statuses == [200]


def test_a_deletion_asks_for_the_name_and_can_be_undone_from_that_device(server, clients, cy):
    lose_a_game(cy)
    assert "type its name" in cy.refusal_of("DeleteOwnProfile", name="Bo")
    assert cy.end_after("DeleteOwnProfile", name="cy")["reason"] == "deleted"
    tab = clients.tab(server.url)
    described = tab.ask("DescribeDeviceProfiles", "DeviceProfilesView", tokens=[cy.token])
    assert described["profiles"] == {}
    assert described["deleted"][cy.token]["time_left"] == "It will be erased within 7 days."
    assert tab.refusal_of("RestoreDeviceProfile", token=cy.token + "x")
    tab.send("RestoreDeviceProfile", token=cy.token)
    assert len(cy.another().history()) == 1


@pytest.mark.parametrize("how", ["at once", "later", "after a week"])
def test_an_erased_profile_leaves_no_name_and_no_rows(server, clients, bo, db, home, how):
    zed = player(server, clients, "Zebedee")
    account = Devices(db).account_of(zed.token)
    seat_in_a_room(zed, bo, rated=(True, True))
    play_moves(zed, bo, "5 1")
    end = zed.end_after("DeleteOwnProfile", name="Zebedee", for_good=how == "at once")
    assert end["reason"] == ("unknown-token" if how == "at once" else "deleted")
    bo.until("PlayView", lambda view: view["room"]["seat_free"])
    if how == "later":
        bo.send("EraseDeviceProfile", token=zed.token)
    elif how == "after a week":
        Accounts(db, lambda: time.time() + 8 * DAY).erase_expired()
    assert zed.connect()["reason"] == "unknown-token"
    bo.send("DeleteKeptReviews")  # It waits for the erasure, which may outlast Zed's session.
    assert [row["outcome"] for row in bo.history()] == ["won"]
    assert Statistics(db, Devices(db).account_of(bo.token).id).rating("3x3")
    for table in ("notes", "entries"):
        assert not db.value(f"SELECT count(*) FROM {table} WHERE account = ?", [account.id])
    assert [file.name for file in home.glob("*.db*") if b"Zebedee" in file.read_bytes()] == []


def test_a_profile_that_the_host_removes_gives_up_its_seat_and_spares_a_namesake(
    server, clients, cy, db
):
    other_cy = player(server, clients, "Cy")
    code = seat_in_a_room(other_cy, cy)
    cy.close()
    Accounts(db).erase(Devices(db).account_of(cy.token))
    other_cy.until("PlayView", lambda view: view["room"]["seat_free"])
    server.restart()
    assert [seat.name for seat in server.room(code).record.seats] == ["Cy", ""]


def test_a_full_profile_makes_room_and_keeps_its_rating_and_star(serve, clients, db):
    tab = player(serve(games_per_visitor=3), clients, "Di")
    account = Devices(db).account_of(tab.token)
    import_games(db, account.id, [HistoryEntry(record_of(WON, bot="rung1"), 0)])
    for _ in range(3):
        lose_a_game(tab, "rung1")
    assert "delete some on the Profile screen" in tab.until("Notice")["message"]
    statistics = Statistics(db, account.id)
    rating, (newest, _, oldest) = statistics.rating("3x3"), tab.history()
    assert tab.ask("DeleteOldestGames", "OwnDataView", count=100)["games"] == 2
    assert tab.history() == [newest, oldest]
    assert statistics.rating("3x3") == rating
    assert "No game was deleted" in tab.refusal_of("DeleteOldestGames", count=100)
    tab.send("StartGame", form=EASY_GAME)
    tab.act("move", "5")
    assert len(tab.history()) == 3


def test_deleting_reviews_makes_room_for_progress(serve, clients, db):
    tab = player(serve(note_bytes_per_visitor=100_000), clients, "Di")
    KeyValueStore(db, Devices(db).account_of(tab.token).id, "reviews", str).put("x", "x" * 90_000)
    assert tab.ask("ShowOwnData", "OwnDataView")["progress_percent"] == 90
    assert tab.ask("DeleteKeptReviews", "OwnDataView")["progress_percent"] == 0


def test_only_visitors_that_stored_nothing_are_cleared_away(server, clients, db, ann):
    tabs = {name: player(server, clients, name) for name in ("Empty", "Games", "Lesson", "New")}
    lose_a_game(tabs["Games"])
    accounts = {name: Devices(db).account_of(tab.token) for name, tab in tabs.items()}
    KeyValueStore(db, accounts["Lesson"].id, "lessons", bool).put("forks", True)
    server.restart()  # which ends the sessions, so that they note no later use
    long_ago = Devices(db, lambda: time.time() - 31 * DAY)
    long_ago.issue(ann)
    for name in ("Empty", "Games", "Lesson"):
        long_ago.note_use(accounts[name], tabs[name].token)
    erase_due_profiles(db)
    assert [each.name for each in Accounts(db).visitors()] == ["Games", "Lesson", "New"]
    assert Games(db, accounts["Games"].id).count() == 1
    assert Accounts(db).all() == [ann]


@pytest.mark.parametrize(("own_mark", "marks"), [("X", ["X", "🐸"]), ("🐸", ["🐸", "O"])])
def test_a_joiner_brings_a_favourite_mark_unless_it_is_taken(server, clients, cy, own_mark, marks):
    frog = player(server, clients, "Di", mark="🐸")
    seat_in_a_room(cy, frog, marks=[own_mark, "O"])
    assert [seat["mark"] for seat in cy.game["seats"]] == marks
    frog.send("LeaveRoom")
    cy.until_game(lambda game: [seat["mark"] for seat in game["seats"]] == [own_mark, "O"])
