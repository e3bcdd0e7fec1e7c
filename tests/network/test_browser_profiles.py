"""The page's profiles: several on one device, linking, deleting, and the device's settings."""

import re

import pytest
from playwright.sync_api import expect
from support.page_screens import add_player

from noughts import theme
from noughts.players.ladder import Rung
from noughts.store import Accounts, Games
from noughts.store.devices import Devices
from noughts.store.link_codes import LinkCodes, new_link_code

BLOCKED_STORAGE = """for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, {get() { throw new DOMException("", "SecurityError"); }});
}"""
FULL_STORAGE = """Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
}"""


@pytest.fixture
def server(serve):
    return serve(token_check_seconds=0.2)


@pytest.fixture
def tablet(server, phone):
    return phone(server.url, slow=False)


def expect_playing(device, name):
    title = f"{name} is playing" if name else "Who's playing?"
    expect(device.button("Profile")).to_have_attribute("title", title)


def expect_tiles(device, *names):
    expect(device.find(".profile-tile strong")).to_have_text([*names, "Add a player"])


def switch_to(device, name):
    device.tap("Profile").find(".profile-tile").filter(has_text=name).tap()
    expect_playing(device, name)
    return device


def link_code(db, account):
    code = new_link_code()
    LinkCodes(db).offer(account, code)
    return code


def delete(device, typed_name):
    device.tap("Profile", re.compile("^My data"), "Delete profile")
    device.field("Type the profile's name").fill(typed_name)
    device.tap("Delete")


def test_two_children_on_one_tablet_keep_their_own_stars_and_games(tablet, monkeypatch):
    monkeypatch.setattr(Rung, "choose", lambda self, state, rng, budget: state.legal_moves[-1])
    add_player(tablet, "Ann").start("Tic-tac-toe", "Pip")
    for move in "123":
        tablet.play(move)
    expect(tablet.button("Rematch")).to_be_enabled()
    add_player(tablet.tap("Back"), "<b>Bob")
    expect(tablet.find(".standing")).to_contain_text("0 of")
    tablet.tap("Record").expect_heading("<b>Bob's record")
    expect(tablet.button("Play a game")).to_be_visible()

    bobs_tab = tablet.open_tab("/")
    expect_playing(tablet, "<b>Bob")
    switch_to(tablet, "Ann").tap("Record")
    expect(tablet.find(".headline")).to_have_text([re.compile("Pip.*Won")])
    expect(tablet.tap("Progress").find(".face .earned")).to_have_count(1)
    bobs_tab.reload()
    expect(bobs_tab.get_by_role("heading", level=1)).to_have_text("<b>Bob's record")


def test_a_rooms_address_does_not_seat_the_next_child_unasked(tablet):
    code = add_player(tablet, "Ann").invite("Tic-tac-toe").code
    tablet.open("/")
    add_player(tablet, "Bob").open(f"/{code}")
    tablet.expect_heading("You are invited")


def test_a_name_a_picture_and_a_mark_are_changed_by_keyboard(tablet):
    add_player(tablet, "Ann", "sun").tap("Profile").button("Rename").press("Enter")
    keys = tablet.page.keyboard
    keys.insert_text("x" * 33)
    keys.press("Enter")
    expect(tablet.find(".problem")).to_contain_text("32")
    tablet.field("Name").fill("Annie")
    keys.press("Enter")
    expect_tiles(tablet, "Annie")
    tablet.button("Change picture").press("Enter")
    tablet.page.get_by_role("radio", name="sun").press("ArrowRight")
    keys.press("Escape")
    expect(tablet.find("#navigation img")).to_have_attribute("src", re.compile("moon.svg$"))
    mark = theme.MARK_PALETTE[3]
    tablet.page.get_by_role("radio", name=mark).press("Space")
    tablet.wait_until(lambda: tablet.views("OwnProfileView")[-1]["profile"]["mark"] == mark)
    tablet.tap("Play").start("Tic-tac-toe", "Pip").play("5")
    expect(tablet.cell("5")).to_contain_text(mark)


def test_a_linked_phone_plays_as_the_account_until_it_is_revoked(tablet, db, ann):
    code = link_code(db, ann)
    add_player(tablet, "Bob").open(f"/link#{code}")
    expect(tablet.field("Code")).to_have_value(code)
    assert tablet.page.url == f"{tablet.origin}/link"
    tablet.page.reload()
    expect_playing(tablet.tap("Link this device"), "Ann")
    tablet.start("Tic-tac-toe", "Classic").play("1")
    expect(tablet.find(".move-list li")).to_have_count(2)
    assert Games(db, ann.id).count() == 1

    Devices(db).revoke(ann, *Devices(db).of(ann))
    expect(tablet.find(".profile-notice")).to_contain_text("no longer")
    expect_tiles(tablet, "Bob")
    expect_playing(tablet, None)
    tablet.tap(re.compile("^Link to")).field("Code").fill(code)
    expect(tablet.tap("Link this device").find(".problem")).to_contain_text("used")

    tablet.field("Code").fill(link_code(db, ann).lower())
    expect_playing(tablet.tap("Link this device"), "Ann")
    tablet.tap("Profile", re.compile("^My data"), "Unlink this device", "Unlink")
    expect(tablet.find(".profile-notice")).to_contain_text("no longer linked to Ann")
    assert Devices(db).of(ann) == {}


def test_a_deletion_needs_the_name_reaches_other_tabs_and_can_be_undone(tablet, db):
    add_player(tablet, "Bob")
    add_player(tablet, "Ann").start("Tic-tac-toe", "Classic").play("1")
    expect(tablet.find(".move-list li")).to_have_count(2)
    game_tab = tablet.open_tab("/")
    delete(tablet, "Bob")
    expect(tablet.find(".problem")).to_be_visible()
    tablet.field("Type the profile's name").fill("Ann")
    expect_tiles(tablet.tap("Delete"), "Bob")
    expect(game_tab.locator(".profile-notice")).to_contain_text("Ann")
    tablet.page.reload()
    expect_playing(tablet.tap("Restore"), "Ann")
    expect(tablet.tap("Record").find(".history-row")).to_have_count(1)

    delete(tablet, "Ann")
    tablet.tap("Erase now", "Erase for good")
    expect(tablet.button("Restore")).to_be_hidden()
    assert [visitor.name for visitor in Accounts(db).visitors()] == ["Bob"]


@pytest.mark.parametrize("script", [BLOCKED_STORAGE, FULL_STORAGE], ids=["blocked", "full"])
def test_players_can_switch_without_storage_and_are_warned(tablet, script):
    tablet.page.add_init_script(script)
    tablet.page.reload()
    add_player(add_player(tablet, "Ann"), "Bob")
    switch_to(tablet, "Ann").tap("Profile")
    expect_tiles(tablet, "Ann", "Bob")
    expect(tablet.page.get_by_text("storage is blocked or full")).to_be_visible()


def test_settings_overrule_the_system_in_every_tab(server, phone):
    def expect_paper(page, palette):
        red, green, blue = bytes.fromhex(palette["paper"][1:])
        expect(page.locator("body")).to_have_css("background-color", f"rgb({red}, {green}, {blue})")

    device = phone(
        server.url + "settings", slow=False, color_scheme="dark", reduced_motion="no-preference"
    )
    first_tab = device.open_tab("/settings")
    expect_paper(first_tab, theme.DARK)
    device.pick("Colours", "Light")
    expect_paper(first_tab, theme.LIGHT)
    device.pick("Colours", "Dark")
    device.page.emulate_media(color_scheme="light")
    device.field("Less motion").check()
    expect(first_tab.get_by_label("Less motion")).to_be_checked()
    device.field("Stones on lines").check()
    expect(device.find(".example-board .stone").first).to_be_visible()
    device.open("/profile")
    expect_paper(device.page, theme.DARK)
    expect(device.tap("Add a player").find(".sheet")).to_have_css("animation-name", "none")
