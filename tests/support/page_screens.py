"""The screens of the browser page, for the tests of fit and accessibility and for screenshots.

A tour is given a newcomer's phone at the front page, and a function that opens another phone at
an address. It yields a name whenever a screen is ready.
"""

import re

from playwright.sync_api import expect

from support.records import DRAWN, LOST, WON, export_against_rungs
from support.voices import STAND_IN_VOICE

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


def lose_to_the_computer(phone):
    """From the front page. Classic answers these moves with 5, 3 and 7."""
    phone.start("Tic-tac-toe", "Classic")
    for move in "129":
        phone.play(move)
    expect(phone.button("Rematch")).to_be_enabled()


def review(phone, other_phone):
    lose_to_the_computer(phone)
    phone.tap("Review")
    expect(phone.button("Show why")).to_be_visible()
    yield "review"
    phone.tap("Show why", "Next move")
    expect(phone.find("#comment")).to_contain_text("Step 1")
    yield "review-line"
    phone.tap(re.compile("^The story"))
    yield "review-story"


def analysis(phone, other_phone):
    phone.open("/analyse?position=3x3&moves=1+5+9")
    phone.tap("Previous move").play("2")
    expect(phone.button(re.compile("^Line A 3"))).to_be_visible()
    yield "analysis"
    phone.tap("Moves")
    yield "analysis-tree"
    phone.tap("Copy, save and options")
    expect(phone.button("Copy the position")).to_be_enabled()
    yield "analysis-save"
    phone.tap("Close", "Play on")
    expect(phone.button("Start")).to_be_visible()
    yield "analysis-play-on"
    phone.tap("Close", "Moves", re.compile("^Line A"))
    expect(phone.button("Keep")).to_be_visible()
    yield "analysis-line"
    phone.tap("Open")
    expect(phone.button("Ultimate")).to_be_visible()
    yield "analysis-open"
    phone.tap("Ultimate", "Set up")
    expect(phone.button("Done")).to_be_visible()
    phone.play("55")
    phone.pick("The open board", "3")
    expect(phone.find(".set-up .problem")).to_be_visible()
    yield "analysis-set-up"


def lessons(phone, other_phone):
    phone.page.add_init_script(STAND_IN_VOICE)
    phone.open("/learn")
    expect(phone.button(re.compile("^Gomoku course"))).to_be_visible()
    yield "learn"
    phone.tap(re.compile("^Tic-tac-toe course"))
    expect(phone.button("Start")).to_be_visible()
    yield "course"
    phone.tap(re.compile("^Three in a row"))
    expect(phone.find("#phase")).to_have_text("Watch")
    yield "lesson-watch"
    phone.tap("My turn").play("7")
    expect(phone.find("#phase")).to_have_text("Try again")
    yield "lesson-wrong"
    phone.tap("Hint", "Show")
    expect(phone.find(".advised")).to_be_visible()
    yield "lesson-hint"
    phone.play("3")
    expect(phone.find("#phase")).to_have_text("Well done!")
    yield "lesson-solved"
    for lesson in ("send", "qubic-block", "gomoku-four-three"):
        phone.open(f"/learn/lesson/{lesson}")
        expect(phone.button("Hint")).to_be_enabled()
        yield f"lesson-{lesson}"


def puzzles(phone, other_phone):
    phone.tap("Learn", "Gomoku themes")
    yield "themes"
    phone.tap("Close", re.compile("^Ultimate puzzles"), "Show")
    expect(phone.find(".advised")).to_be_visible()
    yield "puzzle"
    phone.tap("Back", re.compile("^Your mistakes"))
    expect(phone.button("Choose a puzzle")).to_be_visible()
    yield "no-mistakes"
    phone.tap("Back", "How to play")
    expect(phone.button("Qubic puzzles")).to_be_visible()
    yield "help"
    phone.tap("Back", re.compile("^Meet MENACE"), "Train 100")
    expect(phone.find(".menace-figures")).to_contain_text("100 games")
    yield "menace"


def add_player(phone, name, picture=None):
    """From any screen with the navigation bar. It ends at the front page, as that player."""
    phone.tap("Profile", "Add a player").field("Name").fill(name)
    if picture:
        phone.pick("Picture", picture)
    phone.tap("Add and play")
    expect(phone.button("Profile")).to_have_attribute("title", f"{name} is playing")
    return phone


def record(phone, other_phone):
    phone.tap("Record")
    expect(phone.button("Play a game")).to_be_visible()
    yield "record-empty"
    add_player(phone, "Ann", "rocket")
    phone.tap("Record", "Files")
    results = [(1, WON), (2, WON), (3, LOST), (3, DRAWN), (3, WON), (5, LOST), (4, WON)]
    phone.find("textarea").fill(export_against_rungs(results))
    phone.tap("Import the text")
    expect(phone.button("See the history")).to_be_visible()
    yield "record-files"
    phone.tap("See the history")
    expect(phone.find(".history-row")).to_have_count(len(results))
    yield "record-history"
    phone.button(re.compile("^More: Pip")).tap()
    yield "record-game"
    phone.tap("Close").find("summary").tap()
    phone.pick("Result", "Lost")
    expect(phone.find(".history-row")).to_have_count(2)
    yield "record-filter"
    phone.tap("Progress")
    expect(phone.find(".face").first).to_be_visible()
    yield "record-progress"
    phone.find("figure").scroll_into_view_if_needed()
    yield "record-rating"


def profiles(phone, other_phone):
    add_player(phone, "Maximiliana-Wilhelmina", "flower")
    add_player(phone, "Bob")
    add_player(phone, "Ann", "rocket").tap("Profile")
    expect(phone.button("Ann Playing")).to_be_visible()
    yield "profiles"
    phone.tap("Add a player")
    yield "profile-new"
    phone.tap("Close", re.compile("^Settings"))
    expect(phone.find(".example-board .cell").first).to_be_visible()
    yield "settings"
    phone.tap("Back", re.compile("^Link to")).field("Code").fill("BCDF-GHJK")
    phone.tap("Link this device")
    expect(phone.find(".problem")).to_be_visible()
    yield "link"
    phone.tap("Back", re.compile("^My data"))
    expect(phone.button("Delete profile")).to_be_visible()
    yield "profile-data"
    phone.tap("Delete profile").field("Type the profile's name").fill("Ann")
    yield "profile-delete"
    phone.tap("Delete")
    expect(phone.button("Restore")).to_be_visible()
    yield "profile-deleted"


TOURS = [
    against_the_computer,
    between_people,
    boards,
    review,
    analysis,
    lessons,
    puzzles,
    record,
    profiles,
]
