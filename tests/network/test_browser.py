import re

import pytest
from playwright.sync_api import expect
from support import network

from noughts.store import Games

expect.set_options(timeout=20_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, name):
    return page.locator(f'.cell[aria-label^="{name},"]')


def join(phone, link, name="Bob", **options):
    page = phone(link, **options)
    page.get_by_label("Your nickname").fill(name)
    button(page, "Join").tap()
    expect(page.locator("#board")).to_be_visible()
    return page


def start(phone, url, game, against="Another person", **options):
    page = phone(url, **options)
    page.get_by_label("Your nickname").fill("Ann")
    page.locator("#games strong", has_text=game).tap()
    page.get_by_label("Against").select_option(label=against)
    page.get_by_label("Who starts").select_option("me")
    button(page, "Start").tap()
    page.wait_for_url(re.compile("/[A-Z]{5}$"))
    return page


def tap(page, name):
    expect(cell(page, name)).to_have_attribute("aria-disabled", "false")
    cell(page, name).tap()
    if button(page, f"Play {name}").count():
        cell(page, name).tap()


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("Tic-tac-toe", "1 4 2 5 3"),
        ("Qubic", "1a4 1d4 2b3 2a1 3c2 4b3 4d1"),
        ("Gomoku", "a1 o15 b1 a15 c1 o1 d1 h8 e1"),
        ("Ultimate", "14 41 15 51 16 62 24 42 25 52 26 63 34 43 35 53 36"),
    ],
)
def test_phone_against_phone(serve, phone, game, moves):
    ann = start(phone, serve().url, game)
    expect(ann.locator("#link")).to_have_text(ann.url)
    bob = join(phone, ann.url, "<img src=x>Bob")
    for ply, move in enumerate(moves.split()):
        tap((ann, bob)[ply % 2], move)
    for page in (ann, bob):
        expect(page.locator("#status")).to_have_text("Ann (X) wins")
        expect(page.locator("#board .strikes path")).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(ann.locator("#seats")).to_contain_text("<img src=x>Bob")
    button(ann, "Rematch").tap()
    button(bob, "Agree").tap()
    expect(ann.locator("#status")).to_have_text("<img src=x>Bob (O) to move")


def test_on_15x15_a_tap_previews_another_moves_the_preview_and_a_second_confirms(serve, phone):
    page = start(phone, serve().url, "Gomoku", "Computer: random")
    for name in ("a1", "o15"):
        cell(page, name).tap()
        expect(page.locator(".selected")).to_have_attribute("aria-label", f"{name}, free")
    cell(page, "o15").tap()
    expect(cell(page, "o15")).to_have_attribute("aria-label", re.compile("o15, X"))
    expect(page.locator('.cell[aria-label*=", X"]')).to_have_count(1)


def test_by_keyboard_with_announcements(serve, phone):
    page = start(phone, serve().url, "Tic-tac-toe", "Computer: classic")
    cell(page, "5").focus()
    for key in ("ArrowUp", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#spoken")).to_have_text("Computer (O) plays 5.")
    button(page, "Resign").press("Enter")
    button(page, "Resign this game").press("Enter")
    expect(page.locator("#spoken")).to_have_text("Ann (X) resigned. Computer (O) wins.")


def test_after_a_reload_or_a_dead_socket_it_has_the_same_seat(serve, phone, clients):
    server = serve()
    ann = clients.enter(server.url, form={"players": 2, "first": "other"})
    room = server.room(ann.welcome["code"])
    bob = join(phone, server.url + room.code)
    bob.reload()
    tap(bob, "5")
    ann.until(lambda view: view["moves"] == ["5"])
    server.service.with_lobby(lambda lobby: [m._abort() for m in room.members if m.seat == 1])
    ann.command("move", "1")
    tap(bob, "9")
    ann.until(lambda view: view["moves"] == ["5", "1", "9"])


@pytest.fixture
def on_loopback():
    with network.on_loopback():
        yield


def test_the_window_hosts_a_phone(on_loopback, visit, phone, db):
    player = visit(players=2)
    player.click("Network", "Host a game", "Open the room")
    player.expect("Waiting for a player")
    link = player.data("invitation")["link"]
    assert player.sees(link)
    bob = join(phone, link, "<b>Bob</b>")
    for mine, theirs in ("14", "29"):
        player.play(mine)
        tap(bob, theirs)
    expect(bob.locator("#status")).to_have_text("X to move")
    assert (player.sees("Hint"), player.find("Learn").isEnabled()) == (False, False)
    button(bob, "Undo").tap()
    player.expect("May they take back their move?")
    player.click("Agree")
    tap(bob, "5")
    player.play("3")
    player.expect("X wins")
    assert player.sees("<b>Bob</b>")
    assert player.sees(link)
    assert [(e.record.move_names, e.result) for e in Games(db, 0).history()] == [
        (list("14253"), "won")
    ]
    player.close()
    expect(bob.locator("#detail")).to_have_text("The host has closed the room.")


def test_the_window_joins_by_a_code(on_loopback, visit, serve, clients):
    server, player = serve(), visit(players=2)
    ann = clients.enter(
        server.url, name="Ann", form={"game": "4x4", "players": 2, "first": "other"}
    )
    player.click("Network")
    player.fill("Link or address", server.url)
    player.fill("Room code", "wrong")
    player.click("Join the game")
    player.expect("no room with that code")
    player.fill("Room code", ann.welcome["code"])
    player.click("Join the game")
    player.expect("Make four in a row")
    player.play("16")
    ann.until(lambda view: view["moves"] == ["16"])


def test_a_phone_gets_hints_against_the_computer_but_not_against_a_person(serve, phone, clients):
    server = serve()
    page = start(phone, server.url, "Tic-tac-toe", "Computer: perfect")
    button(page, "Hint").tap()
    button(page, "Hint").tap()
    expect(page.locator(".advised")).to_have_attribute("aria-label", "5, free")

    ann, _ = clients.pair(server.url)
    assert not {"hint", "values"} & set(ann.view["can"])
    for action in ("hint", "values"):
        ann.command(action)
        assert "no help in a network game" in ann.next("error")["message"]
