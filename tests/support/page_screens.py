"""The screens of the browser page, for the tests of fit and accessibility and for screenshots.

A tour is given a newcomer's phone at the front page, and a function that opens another phone at
an address. It yields a name whenever a screen is ready.
"""

import re

from playwright.sync_api import expect

SIZES = {
    "phone": (320, 568),
    "sideways": (568, 320),
    "tablet": (768, 1024),
    "desktop": (1366, 768),
}


def start_for_two(phone, game, moves):
    """From the front page, a game for two on one device."""
    phone.tap("More ways to play").expect_heading("New game")
    phone.choose(game).pick("Players", "Two on this device")
    phone.tap("Start")
    for move in moves.split():
        phone.play(move)
    expect(phone.find(".move-list li")).to_have_count(len(moves.split()))


def against_the_computer(phone, other_phone):
    expect(phone.find(".face").first).to_be_visible()
    expect(phone.page.get_by_role("heading", name="Today")).to_be_visible()
    yield "front"
    phone.tap("More ways to play")
    expect(phone.page.get_by_role("radio", name="Pip")).to_be_checked()
    yield "new-game"
    phone.tap("Back").start("Tic-tac-toe", "Classic")
    phone.play("1")
    expect(phone.find(".move-list li")).to_have_count(2)
    phone.tap("Hint")
    expect(phone.button("Show")).to_be_visible()
    yield "hint"
    phone.tap("Resign")
    yield "resign"
    phone.tap("Resign this game")
    expect(phone.button("Rematch")).to_be_enabled()
    yield "lost"
    phone.tap("More")
    yield "game-menu"
    phone.tap("Rules")
    expect(phone.find(".rules p")).to_be_visible()
    yield "rules"
    phone.open("/nowhere")
    phone.expect_heading("Nothing here")
    yield "not-found"


def between_people(phone, other_phone):
    phone.tap("Invite a friend").field("Your name").fill("Ann")
    phone.field("List it, so that anyone here can join").check()
    yield "invite"
    phone.choose("Tic-tac-toe", clock="10 min").tap("Get the link")
    code = phone.code
    expect(phone.find(".invitation")).to_be_visible()
    yield "invitation"
    guest = other_phone(f"/{code}").join("Bartholomew")
    phone.play("1")
    guest.play("5")
    expect(guest.find(".move-list li")).to_have_count(2)
    guest.tap("Restart", "Start again")
    expect(phone.button("Agree")).to_be_enabled()
    yield "offer"
    phone.tap("Back", "Leave this game")
    expect(phone.button(re.compile(code))).to_be_visible()
    yield "unfinished"
    phone.tap("Join").expect_heading("Join a game")
    yield "join"


def boards(phone, other_phone):
    start_for_two(phone, "Ultimate", "55 51 15 53 35 57 75 52 24 49 96 64 41 19")
    yield "ultimate"
    phone.tap("Back")
    start_for_two(phone, "Qubic", "1a4 1d4 2b3 2a1 3c2 4b3")
    phone.tap("Hint", "Show")
    expect(phone.find(".advised")).to_be_visible()
    yield "qubic"
    phone.play("4d1")
    expect(phone.button("Rematch")).to_be_enabled()
    yield "won"
    phone.tap("Back")
    start_for_two(phone, "Renju", "h8 i9 g8 h7 f9 g10 f10 j7")
    phone.tap("More").field("Stones on lines").check()
    phone.tap("Close", "Values")
    expect(phone.find(".cell .rank").first).to_be_visible()
    yield "renju"


TOURS = [against_the_computer, between_people, boards]
