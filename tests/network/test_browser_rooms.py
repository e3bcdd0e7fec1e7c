"""The page when taps are repeated or crossed, and when its link is slow, dead or left.

Each phone is 200 ms from the server and back. Ann is a bare client with no delay.
"""

import pytest
from playwright.sync_api import expect
from support import network

from noughts.i18n import Verbatim


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def pair(server, clients, phone):
    """Ann opens a room and Bob joins by phone. Ann moves first, and the moves are played."""

    def seat_both(moves="", clock="", **phone_options):
        form = {"players": 2, "first": "me", "clock": clock}
        ann = clients.enter(server.url, name="Ann", form=form)
        bob = phone(server.url + ann.welcome["code"], **phone_options).join()
        for ply, move in enumerate(moves.split()):
            if ply % 2:
                bob.play(move)
            else:
                ann.command("move", move)
            ann.until(lambda view, move=move: move in view["moves"])
        bob.wait_until(lambda: latest_view(bob)["moves"] == moves.split())
        return ann, bob

    return seat_both


def latest_view(player):
    return player.packets_received("view")[-1]["view"]


def seats_given(player):
    return [packet["seat"] for packet in player.packets_received("welcome")]


def rooms_of(server):
    return server.service.with_lobby(lambda lobby: list(lobby.rooms.values()))


def expect_cell(player, label):
    expect(player.cell(label.partition(",")[0])).to_have_attribute("aria-label", label)


# Joining and starting


def test_two_taps_on_join_take_one_seat(server, clients, phone):
    ann = clients.enter(server.url, form={"players": 2, "first": "other"})
    bob = phone(server.url + ann.welcome["code"])
    join = bob.centre_of(bob.button("Join"))
    bob.tap_at(join)
    ann.until(lambda view: view["seats"][1]["presence"] == "here")
    bob.tap_at(join)
    bob.play("7")
    ann.until(lambda view: view["moves"])
    assert ann.view["moves"] == ["7"]
    assert seats_given(bob) == [1]


def test_taps_on_start_a_retry_and_a_reload_before_the_welcome_open_one_room(server, phone):
    ann = phone(server.url).choose("Tic-tac-toe")
    ann.link.lose_frames("down")
    start = ann.centre_of(ann.button("Start"))
    ann.tap_at(start)
    ann.tap_at(start)
    ann.wait_until(lambda: rooms_of(server))
    ann.link.cut()
    expect(ann.find("#problem")).to_contain_text("does not answer")
    assert len(ann.sockets) > 1

    ann.link.restore()
    ann.link.lose_frames("down")
    ann.button("Start").tap()
    ann.wait_until(lambda: len(ann.sent) == 2)
    ann.page.reload(wait_until="commit")
    ann.link.restore()
    assert [ann.code] == [room.code for room in rooms_of(server)]
    assert seats_given(ann) == [0]


def test_a_guest_whose_welcome_was_lost_gets_the_seat_that_it_granted(server, clients, phone):
    ann = clients.enter(server.url, form={"players": 2})
    bob = phone(server.url + ann.welcome["code"])
    bob.link.lose_frames("down")
    bob.button("Join").tap()
    ann.until(lambda view: view["seats"][1]["presence"] == "here")
    bob.link.cut()
    bob.link.restore()
    expect(bob.find("#board")).to_be_visible()
    assert seats_given(bob) == [1]


# Offers


def test_rematch_is_agreed_when_both_tap_it_and_survives_a_double_tap(pair):
    ann, bob = pair("1 4 2 5 3")
    expect(bob.button("Rematch")).to_be_enabled()
    rematch = bob.centre_of(bob.button("Rematch"))
    ann.command("new")
    expect(bob.button("Refuse")).to_be_visible()
    bob.tap_at(rematch)
    expect(bob.find("#status")).to_have_text("Bob (O) to move")

    ann.until(lambda view: not view["moves"])
    ann.command("resign")
    expect(bob.button("Rematch")).to_be_enabled()
    bob.tap_at(rematch)
    bob.tap_at(rematch)
    expect(bob.button("Withdraw")).to_be_enabled()
    bob.tap_at(rematch)
    ann.until(lambda view: view["offer"] == "new")
    ann.command("new")
    expect(bob.find("#status")).to_have_text("Ann (X) to move")
    assert bob.commands()[-2:] == [("accept", ""), ("new", "")]


def test_an_offer_is_shown_to_its_sender_as_waiting_withdrawn_refused_or_lapsed(pair):
    ann, bob = pair("1 5")

    def ask_for_undo():
        bob.button("Undo").tap()
        ann.until(lambda view: view["offer"] == "undo")
        expect(bob.find("#detail")).to_contain_text("You asked Ann")

    ask_for_undo()
    bob.button("Withdraw").tap()
    ann.until(lambda view: not view["offer"])
    expect(bob.find("#detail")).to_be_empty()

    ask_for_undo()
    ann.command("decline")
    ann.until(lambda view: not view["offer"])
    expect(bob.find("#detail")).to_contain_text("said no")

    ask_for_undo()
    ann.command("move", "2")
    expect(bob.find("#detail")).to_contain_text("lapsed")
    expect(bob.button("Withdraw")).to_be_hidden()


def test_a_question_says_what_will_happen_and_a_tap_answers_no_other(pair):
    ann, bob = pair("1 5", fake_clock=True)
    ann.command("undo")
    expect(bob.find("#status")).to_contain_text("take back 1, and your reply 5")
    expect(bob.button("Agree")).to_be_enabled()
    bob.pause_timers()
    ann.command("new")
    expect(bob.find("#status")).to_contain_text("start again")
    bob.tap_at(bob.centre_of(bob.button("Agree")))
    bob.page.clock.resume()
    bob.button("Refuse").tap()
    ann.until(lambda view: "said no" in view["offer_status"])
    assert ann.view["moves"] == ["1", "5"]
    assert bob.commands() == [("move", "5"), ("decline", "")]


# A link that fails


def test_while_disconnected_a_tap_is_refused_and_the_clocks_stop(pair):
    ann, bob = pair("1", clock="10+0", fake_clock=True)
    clock = bob.page.get_by_role("timer", name="Time left").last
    expect(clock).not_to_have_text("10:00")
    bob.link.cut()
    expect(bob.find("#status")).to_have_text("Reconnecting…")
    times = bob.page.get_by_role("timer").all_inner_texts()
    bob.tap_at(bob.centre_of(bob.cell("9")))
    expect(bob.find("#toast")).to_contain_text("not sent")
    bob.page.clock.fast_forward("00:20")
    assert bob.page.get_by_role("timer").all_inner_texts() == times

    bob.link.restore()
    bob.play("5")
    ann.until(lambda view: len(view["moves"]) == 2)
    assert bob.commands() == [("move", "5")]


@pytest.mark.parametrize("lost", ["up", "down"])
def test_a_move_into_a_dead_socket_shows_as_pending_and_is_played_once(pair, lost):
    ann, bob = pair("1", fake_clock=True)
    bob.link.lose_frames(lost)
    bob.play("5")
    bob.tap_at(bob.centre_of(bob.cell("9")))
    expect_cell(bob, "5, free, sending your move")
    if lost == "down":
        ann.until(lambda view: "5" in view["moves"])
    bob.pause_timers()
    bob.page.clock.fast_forward("00:10")
    expect(bob.find("#status")).to_have_text("Reconnecting…")
    expect(bob.cell("5").locator(".pending")).to_be_visible()

    bob.link.restore()
    bob.page.clock.resume()
    expect_cell(bob, "5, O, last move")
    expect(bob.find(".pending")).to_have_count(0)
    assert bob.commands() == [("move", "5")]
    assert bob.packets_received("error") == []


def test_a_move_that_crosses_a_pong_is_not_sent_again(pair):
    _, bob = pair("1")
    bob.cell("5").evaluate("cell => { dispatchEvent(new Event('online')); cell.click(); }")
    expect_cell(bob, "5, O, last move")
    assert bob.packets_received("pong")
    assert [packet["type"] for packet in bob.sent].count("command") == 1


def test_a_tab_whose_timers_run_once_a_minute_keeps_its_socket(pair):
    bob = pair(fake_clock=True)[1]
    bob.pause_timers()

    def pings():
        return [packet["type"] for packet in bob.sent].count("ping")

    def pongs():
        return len(bob.packets_received("pong"))

    bob.wait_until(lambda: pongs() == pings())
    for _ in range(5):
        before = pongs()
        bob.page.clock.fast_forward("01:00")
        bob.wait_until(lambda before=before: pongs() > before)
    assert len(bob.sockets) == 1


def test_a_guest_comes_back_by_itself_when_the_host_resumes(phone):
    with network.Program("host", "3x3", "--first", "me", "--port", 0, *network.LOCAL) as host:
        link = host.expect(r"http://\S+")
        bob = phone(link).join()
        host.type("5")
        bob.play("9")
        host.expect("plays 9")
        host.type("quit")
        host.finish()
    expect(bob.find("#detail")).to_contain_text("The host has left")
    port = bob.link.server_port
    with network.Program("host", "--resume", "--port", port, *network.LOCAL) as host:
        host.type("2")
        bob.play("1")
        expect_cell(bob, "1, O, last move")


# Leaving and restarting


def test_after_a_reload_the_seat_is_the_same(pair):
    ann, bob = pair("1")
    bob.page.reload()
    bob.play("5")
    ann.until(lambda view: view["moves"] == ["1", "5"])


def test_restart_and_leave_ask_first_and_the_game_waits_to_be_found_again(server, phone):
    ann = phone(server.url).start("Tic-tac-toe", "Computer: classic", clock="10+0")
    room = server.room(ann.code)
    ann.play("1")
    expect_cell(ann, "5, O, last move")
    for button in ("Restart", "Leave"):
        ann.button(button).tap()
        expect(ann.page.get_by_role("dialog", name=f"{button}?")).to_be_visible()
        ann.button("Play on").tap()
    assert ann.commands() == [("move", "1")]

    ann.button("Leave").tap()
    ann.button("Leave this game").tap()
    expect(ann.find("#unfinished")).to_contain_text(room.code)
    ann.wait_until(lambda: not room.runner.match.clocks_run)
    ann.find("#unfinished button").tap()
    expect_cell(ann, "5, O, last move")

    ann.button("Restart").tap()
    ann.button("Start again").tap()
    expect_cell(ann, "1, free")


def test_back_returns_to_a_game_that_was_left_and_a_closed_room_leaves_the_list(server, phone):
    ann = phone(server.url).start("Tic-tac-toe")
    room = server.room(ann.code)
    ann.button("Leave").tap()
    expect(ann.find("#unfinished")).to_be_visible()
    ann.page.go_back()
    expect(ann.find("#invitation")).to_be_visible()
    assert seats_given(ann) == [0, 0]

    ann.page.go_back()
    expect(ann.find("#unfinished")).to_be_visible()
    server.service.with_lobby(lambda lobby: lobby.close_room(room, Verbatim("closed")))
    ann.find("#unfinished button").tap()
    expect(ann.find("#problem")).to_contain_text("no room with that code")
    expect(ann.find("#unfinished")).to_be_hidden()


def test_a_dialog_lets_no_double_tap_through_and_goes_when_the_game_ends(pair):
    ann, bob = pair("1", fake_clock=True)
    bob.button("Resign").tap()
    bob.button("Play on").tap(trial=True)
    bob.pause_timers()
    play_on = bob.centre_of(bob.button("Play on"))
    bob.tap_at(play_on)
    bob.tap_at(play_on)
    bob.page.clock.resume()

    bob.button("Resign").tap()
    expect(bob.page.get_by_role("dialog")).to_be_visible()
    ann.command("resign")
    expect(bob.page.get_by_role("dialog")).to_be_hidden()
    assert bob.commands() == []
