"""Games between people through their tabs' sessions."""

import pytest
from support.network import LOCAL, Program
from support.tabs import EASY_GAME, play_moves, seat_in_a_room

from noughts.app.play import runner
from noughts.i18n import Verbatim
from noughts.lan.links import code_in
from noughts.store import Accounts, Games, Statistics
from noughts.store.devices import Devices

X_WINS = "1 4 2 5 3"
LINK = r"http://127\.0\.0\.1:\d+/"


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def sun(server, clients):
    return clients.tab(server.url)


@pytest.fixture
def moon(server, clients):
    return clients.tab(server.url)


def outcomes(tab):
    return [row["outcome"] for row in tab.history()]


def rated_games(db, tab):
    return len(Statistics(db, Devices(db).account_of(tab.token).id).ratings("3x3"))


@pytest.mark.parametrize(
    "typed",
    [
        " bcd fg ",
        "http://192.168.1.20:8473/BCDFG",
        "192.168.1.20:8473/bcdfg/",
        "/BCDFG/",
        "Play me at http://host.local:8473/BCDFG?watch=1 now!",
        "http://[::1]:8473/BCDFG.",
    ],
)
def test_a_code_is_found_in_what_was_pasted(typed):
    assert code_in(typed) == "BCDFG"


def test_a_game_is_kept_for_both_and_rated_only_if_both_agree(sun, moon, db):
    seat_in_a_room(sun, moon, rated=(True, False))
    assert sun.play["pictures"] == ["sun", "moon"]
    assert sun.play["rating"] == "Rated if Moon (O) agrees"
    assert moon.play["room"]["other_wants_rated"]
    play_moves(sun, moon, "1 4")
    assert "since you have moved" in moon.refusal_of("WantRated", rated=True)
    play_moves(sun, moon, "2 5 3")
    moon.send("WantRated", rated=True)
    assert not moon.play["rated"]
    assert [outcomes(sun), outcomes(moon)] == [["won"], ["lost"]]
    assert rated_games(db, sun) == 0

    sun.act("new")
    moon.act("accept")
    assert moon.play["rated"]
    play_moves(moon, sun, X_WINS)
    assert [outcomes(sun), outcomes(moon)] == [["lost", "won"], ["won", "lost"]]
    assert [rated_games(db, sun), rated_games(db, moon)] == [1, 1]
    loser, winner = (tab.until("PlayView", lambda view: view["reward"]) for tab in (sun, moon))
    assert winner["reward"]["rating"] > loser["reward"]["rating"]
    assert moon.ask("ReviewCurrentGame", "ReviewView")["scene"]["layout"]["width"] == 3


def test_an_undo_or_a_game_without_both_players_moves_is_not_rated(sun, moon, db):
    seat_in_a_room(sun, moon, rated=(True, True))
    play_moves(sun, moon, "1")
    moon.act("resign")
    assert not moon.play["rated"]
    seat_in_a_room(sun, moon, rated=(True, True))
    play_moves(sun, moon, "9")
    sun.act("undo")
    moon.act("accept")
    play_moves(sun, moon, X_WINS)
    assert outcomes(sun) == ["won", "won"]
    assert rated_games(db, sun) == 0


def test_a_game_is_recorded_for_a_loser_who_has_gone(sun, moon, db, monkeypatch):
    monkeypatch.setattr(runner, "ABSENCE_SECONDS", 0)
    seat_in_a_room(sun, moon, rated=(True, True))
    play_moves(sun, moon, "1 4")
    moon.close()
    sun.act("claim")
    assert outcomes(moon.another()) == ["lost"]
    assert rated_games(db, moon) == 1


def test_a_profile_cannot_play_itself_and_finds_its_seat_from_any_tab(sun, moon):
    sun.send("OpenRoom", form={"first": "me"}, listed=True)
    code, phone = sun.play["room"]["code"], sun.another()
    phone.send("JoinRoom", code=code.lower())
    assert phone.play["room"]["seat_free"]
    moon.send("JoinRoom", code=code)
    play_moves(phone, moon, "5")
    moon.send("LeaveRoom")
    assert moon.views["RoomLeft"]["code"] == code
    [card] = moon.another().ask("ShowRooms", "RoomsView")["own"]
    assert (card["code"], card["player"], card["status"]) == (code, "Sun", "Your turn")
    moon.send("JoinRoom", code=code)
    play_moves(moon, sun, "1")


def test_the_list_of_open_rooms_is_kept_fresh(server, clients, sun, moon):
    assert moon.ask("ShowRooms", "RoomsView")["open"] == []
    clients.tab(server.url).send("OpenRoom", form={})
    for _ in range(2):  # a second tap opens no second room
        sun.send("OpenRoom", form={"game": "ultimate", "clock": "5+3"}, listed=True, rated=True)
    [card] = moon.until("RoomsView", lambda view: view["open"])["open"]
    assert (card["game"], card["clock"], card["rated"]) == ("ultimate", "5+3", True)
    sun.send("LeaveRoom")
    moon.until("RoomsView", lambda view: not view["open"])
    assert "no room" in moon.refusal_of("JoinRoom", code=card["code"])
    assert not moon.token


def test_a_spectator_needs_no_profile(server, clients, sun, moon):
    watcher = clients.tab(server.url)
    watcher.send("JoinRoom", code=seat_in_a_room(sun, moon))
    assert watcher.play["room"]["watching"]
    assert "watching" in watcher.refusal_of("GameCommand", action="move", move="5")
    assert not watcher.token


def test_two_players_of_one_name_are_told_apart(sun, moon):
    sun.send("EditOwnProfile", name="Ann")
    moon.send("StartGame", form=EASY_GAME)
    moon.send("EditOwnProfile", name="ann")
    seat_in_a_room(sun, moon)
    assert [seat["name"] for seat in sun.game["seats"]] == ["Ann", "ann 2"]
    moon.send("EditOwnProfile", name="Bo", mark="🐸")
    sun.until_game(lambda game: game["seats"][1]["name"] == "Bo")
    play_moves(sun, moon, "1 4")


def test_a_phone_plays_a_client_of_protocol_1_and_keeps_the_game_unrated(server, clients, sun, db):
    sun.send("OpenRoom", form={"first": "me"}, rated=True)
    bob = clients.enter(server.url, name="Bob", code=sun.play["room"]["code"])
    sun.act("move", "1")
    assert "no profile" in sun.play["rating"]
    bob.until(lambda view: view["moves"] == ["1"])
    bob.command("resign")
    sun.until_game(lambda game: game["winner"] == 0)
    assert [(row["players"], row["outcome"]) for row in sun.history()] == [("Bob", "won")]
    assert rated_games(db, sun) == 0


def test_the_coach_is_out_of_reach_from_the_other_tab_until_the_game_ends(sun, moon):
    sun.send("StartGame", form={"players": 2})
    sun.act("values")
    reviewer, player = sun.another(), sun.another()
    reviewer.send("ReviewPastedGame", text=X_WINS, game="3x3")
    seat_in_a_room(player, moon)
    play_moves(player, moon, "1 4")
    sun.until_game(lambda game: game["values"] is None and "hint" not in game["can"])
    attempts = [
        (sun, "GameCommand", {"action": "hint"}),
        (sun, "NewAnalysis", {"game": "3x3"}),
        (reviewer, "TryMove", {"move": "9"}),
        (player, "ReviewPastedGame", {"text": "1 4", "game": "3x3"}),
        (sun.another(), "StartDailyPuzzle", {}),
    ]
    for tab, command, fields in attempts:
        assert "coach is away" in tab.refusal_of(command, **fields)
    player.send("LeaveRoom")
    assert "coach is away" in player.refusal_of("ShowAnalysis")
    moon.act("resign")
    sun.act("hint")


def test_a_player_who_was_away_finds_out_that_the_room_has_closed(server, sun, moon):
    room = server.room(seat_in_a_room(sun, moon))
    play_moves(sun, moon, "1 4")
    moon.close()
    sun.until_game(lambda game: game["seats"][1]["presence"] == "away")
    server.service.with_lobby(lambda lobby: lobby.close_room(room, Verbatim("closed")))
    moon.connect()
    assert moon.until("ConnectionEnded")["last_seen"]["room"]["code"] == room.code
    assert outcomes(moon) == [None]


def test_a_profiles_unfinished_rooms_are_bounded(serve, clients):
    tab = clients.tab(serve(rooms_per_profile=1).url)
    tab.send("OpenRoom", form={})
    assert "finish or leave" in tab.refusal_of("OpenRoom", form={"game": "qubic"})


def test_a_locked_store_holds_up_no_move_and_a_kill_loses_no_rated_game(clients, db):
    with Program("serve", *LOCAL, "--port", 0) as first_run:
        url = first_run.expect(LINK)
        sun, moon, solo = (clients.tab(url) for _ in range(3))
        code = seat_in_a_room(sun, moon, rated=(True, True))
        solo.send("StartGame", form=EASY_GAME)
        with db.transaction():
            solo.post("GameCommand", action="move", move="5")
            play_moves(sun, moon, X_WINS)
            moon.connect()
            sun.act("new")
            moon.act("accept")
            play_moves(moon, sun, "1 4")
            solo.heartbeat()
            assert solo.game["moves"] == []  # its write is still waiting for the lock
            first_run.process.kill()
            first_run.process.wait()
    with Program("serve", *LOCAL, "--port", url.split(":")[2][:-1]) as second_run:
        second_run.expect(LINK)
        for tab in sun, moon:
            assert tab.connect()["fresh"]
            assert tab.ask("JoinRoom", "PlayView", code=code)["rated"]
        play_moves(moon, sun, "2 5 3")
        assert sorted(outcomes(sun)) == ["lost", "won"]
        assert rated_games(db, moon) == 2


def test_a_game_between_phones_carries_on_when_a_killed_host_is_back(clients):
    with Program("host", *LOCAL, "--port", 0) as host:
        link = host.expect(LINK + r"\w+")
        url = link.rpartition("/")[0] + "/"
        sun, moon = clients.tab(url), clients.tab(url)
        code = seat_in_a_room(sun, moon)
        play_moves(sun, moon, "1 4")
    with Program("host", *LOCAL, "--port", url.split(":")[2][:-1]) as host:
        assert host.expect(LINK + r"\w+") == link
        sun.connect()
        assert sun.ask("JoinRoom", "PlayView", code=code)["game"]["moves"] == ["1", "4"]


def test_a_host_keeps_its_room_private_and_its_game_once(clients, db):
    Accounts(db).sign_up("Ann", "")
    ann = Accounts(db).named("Ann")
    with Program("host", *LOCAL, "--port", 0, "--first", "me") as host:
        link = host.expect(LINK + r"\w+")
        url = link.rpartition("/")[0] + "/"
        phone, other = clients.tab(url, Devices(db).issue(ann)), clients.tab(url)
        other.send("OpenRoom", form={}, listed=True)
        listed = phone.ask("ShowRooms", "RoomsView")["open"]
        assert [card["code"] for card in listed] == [other.play["room"]["code"]]
        phone.send("JoinRoom", code=link, rated=True)
        host.type("1")
        phone.act("move", "4")
        phone.act("resign")
        host.expect("wins")
        assert host.finish() == 0
    assert [entry.result for entry in Games(db, ann.id).history()] == ["won"]
