"""Rooms as families and classes use them: with double taps, absences and a busy server."""

import threading
from unittest import mock

import pytest
from support.network import play

from noughts.players import LEVELS, Rung
from noughts.server import lobby
from noughts.server.room import Room

REQUEST = "a secret of one tap on a button"


@pytest.fixture
def server(serve):
    return serve()


def test_a_repeated_join_gets_the_same_seat(server, clients):
    code = clients.enter(server.url, form={"players": 2}).welcome["code"]
    first, second = (clients.enter(server.url, code=code, request=REQUEST) for _ in range(2))
    assert first.welcome["seat"] == 1
    assert second.welcome == first.welcome
    assert clients.enter(server.url, code=code, request=REQUEST + "!").welcome["seat"] is None


def test_a_repeated_join_with_a_stored_token_does_not_take_the_other_seat(server, clients):
    ann = clients.enter(server.url, form={"players": 2})
    code, token = ann.welcome["code"], ann.welcome["token"]
    watcher = clients.enter(server.url, code=code, watch=True)
    ann.close()
    watcher.until(lambda view: view["seats"][0]["presence"] == "away")
    taps = [clients.enter(server.url, code=code, token=token, request=REQUEST) for _ in range(2)]
    assert [tap.welcome["seat"] for tap in taps] == [0, 0]
    assert clients.enter(server.url, code=code).welcome["seat"] == 1


def test_a_client_that_counts_from_1_again_after_rejoining_is_obeyed(server, clients):
    ann = clients.enter(server.url, form={"first": "me"})
    ann.command("values", id=1)
    ann.until(lambda view: view["values"])
    again = clients.enter(server.url, code=ann.welcome["code"], token=ann.welcome["token"])
    again.command("values", id=1)
    assert again.next("view")["view"]["values"] is None


def test_a_restart_does_not_allow_a_claim_on_a_rematch_that_one_player_never_saw(server, clients):
    ann, bob = clients.pair(server.url)
    play(ann, bob, "1 4 2 5 3")
    ann.command("new")
    ann.next("view")
    ann.close()
    bob.until(lambda view: view["seats"][0]["presence"] == "away")
    bob.command("accept")
    bob.until(lambda view: "move" in view["can"])
    bob.command("move", "5")
    bob.until(lambda view: view["moves"])
    saved = server.room(bob.welcome["code"]).to_saved()
    match = Room.restore("CODE", saved, lambda room, match: mock.Mock(match=match)).runner.match
    match.set_presence(0, "gone")
    assert "claim" not in match.allowed_actions([1])


def test_a_repeated_start_opens_one_room(server, clients):
    first, second = (clients.enter(server.url, form={"players": 2}, request=REQUEST) for _ in "12")
    assert second.welcome == first.welcome
    assert second.view["seats"][1]["presence"] == "free"
    assert len(server.service.with_lobby(lambda lobby: lobby.rooms)) == 1


def settle(client):
    """Read every view that answers what has been sent."""
    client.send({"type": "ping", "revision": client.view["revision"]})
    client.next("pong")
    client.until(lambda view: not view["coaching"])


def test_a_repeated_hint_or_values_counts_once_even_on_a_new_connection(server, clients):
    ann = clients.enter(server.url, form={"first": "me"}, request=REQUEST)
    again = clients.enter(server.url, code=ann.welcome["code"], request=REQUEST)
    for client in (ann, again):
        client.command("hint", id=1)
        client.command("values", id=2)
        settle(client)
    assert again.view["hint"]["cells"] == []
    assert len(again.view["values"]) == 9
    again.command("hint", id=3)
    settle(again)
    assert again.view["hint"]["cells"] == [4]


def test_a_repeated_request_is_not_put_again_after_a_refusal(server, clients):
    ann, bob = clients.pair(server.url)
    play(ann, bob, "5")
    ann.command("undo", id=7)
    bob.until(lambda view: view["offer"])
    bob.command("decline")
    ann.until(lambda view: view["offer_status"] == "Bob (O) said no.")
    ann.command("undo", id=7)
    settle(ann)
    assert not ann.view["offer_sent"]


def test_a_game_against_the_computer_waits_while_its_player_is_away(server, clients):
    ann = clients.enter(server.url, form={"first": "me", "clock": "1"})
    ann.command("move", "5")
    watcher = clients.enter(server.url, code=ann.welcome["code"], watch=True)
    watcher.until(lambda view: view["running"])
    ann.close()
    watcher.until(lambda view: view["seats"][0]["presence"] == "away")
    assert not watcher.view["running"]
    back = clients.enter(server.url, code=ann.welcome["code"], token=ann.welcome["token"])
    assert back.view["running"]


def test_a_class_of_60_behind_one_address_plays_but_cannot_guess_codes(
    server, clients, monkeypatch
):
    monkeypatch.setattr(lobby, "LOOPBACK", ())
    monkeypatch.setattr("noughts.server.http_app.LOOPBACK", ())
    for _ in range(60):
        code = clients.enter(server.url, form={"players": 2}).welcome["code"]
        for _ in range(2):
            assert "no room" in clients.enter(server.url, code="AAAAA").welcome["message"]
        assert clients.enter(server.url, code=code).welcome["seat"] == 1
    guesses = [clients.enter(server.url, code="AAAAA").welcome["message"] for _ in range(100)]
    assert sum("Too many wrong codes" in answer for answer in guesses) > 10


def test_perfect_play_at_3x3_does_not_wait_for_a_server_full_of_long_searches(
    server, clients, monkeypatch
):
    choose, release = LEVELS[4].choose, threading.Event()

    def slow_at_gomoku(state, rng, budget):
        if state.game.key == "gomoku":
            release.wait(60)
        return choose(state, rng, budget)

    monkeypatch.setattr(LEVELS[4], "choose", slow_at_gomoku)
    form = {"opponents": ["level4"], "first": "me"}
    try:
        for _ in range(9):
            clients.enter(server.url, form=form | {"game": "gomoku"}).command("move", "h8")
        child = clients.enter(server.url, form=form)
        child.command("move", "1")
        child.until(lambda view: len(view["moves"]) == 2)
    finally:
        release.set()
    assert child.view["moves"] == ["1", "5"]


def test_adaptive_in_a_room_eases_off_after_a_loss_and_plays_on_after_a_restart(server, clients):
    def move_and_await_reply(player):
        player.until(lambda view: "move" in view["can"])
        played = len(player.view["moves"])
        player.command("move", next(cell for cell in "123456" if cell not in player.view["moves"]))
        player.until(lambda view: len(view["moves"]) == played + 2)

    with mock.patch.object(Rung, "choose", autospec=True, side_effect=Rung.choose) as choose:
        ann = clients.enter(server.url, form={"first": "me", "opponents": ["adaptive"]})
        move_and_await_reply(ann)
        ann.command("resign")
        ann.until(lambda view: view["turn"] is None)
        ann.command("new")
        move_and_await_reply(ann)
        first, second, second_again = (call.args[0] for call in choose.call_args_list)
    assert second.number < first.number
    assert second_again is second
    server.restart()
    back = clients.enter(server.url, code=ann.welcome["code"], token=ann.welcome["token"])
    assert back.view["moves"] == ann.view["moves"]
    assert back.view["seats"][1]["level"] == "adaptive"
    back.command("undo")
    back.until(lambda view: len(view["moves"]) == 1)
    move_and_await_reply(back)
