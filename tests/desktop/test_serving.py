"""The window serves phones, links them to a profile, and shows the host who has visited."""

import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from support.network import on_loopback
from support.tabs import EASY_GAME, play_moves, seat_in_a_room

from noughts.lan.running_servers import running_servers
from noughts.protocol.accounts import LogOut, SignUp
from noughts.protocol.lan import HostGame, LeaveNetworkGame
from noughts.protocol.new_game import GameForm
from noughts.protocol.serving import ServePhones
from noughts.store import Accounts
from noughts.store.link_codes import LinkCodes


@pytest.fixture
def host(visit):
    with on_loopback():
        yield visit(players=2)


def serve(host):
    host.window.handle(ServePhones(on=True))
    return host.data("frontPage")["link"]


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


def test_the_switch_serves_everything_until_it_is_turned_off(host, clients):
    host.click("Network")
    assert running_servers() is None
    host.click("Serve phones")
    url = host.data("frontPage")["link"]
    assert host.sees(url)
    assert str(running_servers().link) == url
    assert clients.get(url)[0] == 200
    first, second = clients.tab(url), clients.tab(url)
    first.send("StartGame", form=EASY_GAME)
    first.act("move", "5")
    first.act("resign")
    first.send("ReviewCurrentGame")
    first.until("ReviewView")
    seat_in_a_room(first, second)
    play_moves(first, second, "5 1")
    host.click("Serve phones")
    assert not is_listening(url)
    assert running_servers() is None


def test_serving_outlasts_a_change_of_profile_and_ends_with_the_window(host, clients):
    url = serve(host)
    tab = clients.tab(url)
    host.window.handle(SignUp("Ann", ""))
    host.play("5")
    host.window.handle(LogOut())
    assert tab.history() == []
    assert host.data("frontPage")["link"] == url
    host.close()
    assert not is_listening(url)


def test_hosting_shares_the_server_and_a_game_that_is_left_can_be_resumed(host, clients):
    url = serve(host)
    host.window.handle(HostGame(GameForm(first="me")))
    code = host.data("invitation")["code"]
    assert host.data("invitation")["link"] == url + code
    guest = clients.tab(url)
    guest.send("JoinRoom", code=code)
    watcher = clients.enter(url, code=code, watch=True)
    host.until(lambda: host.data("remote") and "move" in host.view["can"])
    host.play("5")
    guest.until_game(lambda game: game["moves"])

    host.window.handle(LeaveNetworkGame())
    assert "host has left" in guest.until("Notice")["message"]
    assert "host has left" in watcher.next("notice")["message"]
    assert watcher.next()["type"] == "closed"
    assert "host resumes" in guest.refusal_of("GameCommand", action="move", move="1")

    del guest.views["PlayView"]
    host.window.handle(HostGame())
    guest.until_game(lambda game: not game["paused"])
    guest.act("move", "1")
    host.until(lambda: len(host.view["moves"]) == 2)
    host.window.handle(ServePhones(on=False))
    assert is_listening(url)
    host.window.handle(LeaveNetworkGame())
    assert not is_listening(url)


def test_linking_starts_serving_and_the_owner_can_unlink(host, clients, db):
    host.window.handle(SignUp("Ann", ""))
    host.click("Profile", "Link a phone")
    url, invitation = host.data("frontPage")["link"], host.data("linkOffer")["invitation"]
    assert invitation["link"] == f"{url}link#{invitation['code']}"
    tab = clients.tab(url, user_agent="(iPad; CPU OS 17_0)")
    token = tab.ask("LinkDevice", "TokenIssued", code=invitation["code"])["token"]
    host.expect("Linked to Ann: iPad.")
    host.click("Done", "Unlink iPad")
    host.until(lambda: host.data("linkedDevices") == [])
    assert clients.tab(url, token).welcome["reason"] == "unknown-token"

    host.click("Link a phone")
    code = host.data("linkOffer")["invitation"]["code"]
    assert LinkCodes(db).account_of(code).name == "Ann"
    host.press("Escape")
    host.until(lambda: LinkCodes(db).account_of(code) is None)


def test_the_host_removes_one_of_two_namesakes_after_a_question(host, db):
    first, second = (Accounts(db).add_visitor("Sun", "sun") for _ in range(2))
    host.click("Network", "Visitors")
    host.expect(f"Number {second.id}")
    host.click(f"Remove Sun, number {first.id}")
    assert len(Accounts(db).visitors()) == 2
    host.click("Remove for good")
    host.expect("Removed 1 visitor.")
    assert Accounts(db).visitors() == [second]


def test_the_window_loads_nothing_for_phones_until_it_is_asked():
    script = "import sys, noughts.desktop.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    unwanted = "aiohttp", "segno", "noughts.server", "noughts.app.visitors", "noughts.store.devices"
    assert [name for name in unwanted if name in loaded] == []
