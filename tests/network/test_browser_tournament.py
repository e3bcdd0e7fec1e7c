"""A whole tournament in real browsers, from the first scan to the results page."""

import re

from playwright.sync_api import expect
from support.tournaments import CODE, WON_BY_STARTER, stored_tournament

from noughts.app.tournament import round_in_play, timetable

PROJECTOR = {"viewport": {"width": 1024, "height": 768}, "is_mobile": False}
TOO_SMALL_OR_OUT_OF_SIGHT = """() => [...document.querySelectorAll(".stage :is(bdi, strong), h2")]
    .filter((element) => element.getClientRects().length > 0)
    .filter((element) => parseFloat(getComputedStyle(element).fontSize) < innerHeight / 40
        || element.getBoundingClientRect().bottom > innerHeight)
    .map((element) => element.textContent)"""


def check(*screens):
    for screen in screens:
        screen.check_fit()
        screen.check_accessibility()


def check_projector(projector):
    check(projector)
    assert projector.page.evaluate(TOO_SMALL_OR_OUT_OF_SIGHT) == []


def enter(phone, name):
    phone.field("Your name").fill(name)
    phone.tap("Join")
    expect(phone.find("#entry-status")).to_be_visible()
    return phone


def play(pair, moves):
    for ply, move in enumerate(moves.split()):
        pair[ply % 2].play(move)


def test_a_whole_tournament(serve, phone, monkeypatch, tmp_path):
    monkeypatch.setattr(round_in_play, "SECONDS_BETWEEN_GAMES", 1)
    monkeypatch.setattr(timetable, "SECONDS_BETWEEN_ROUNDS", 1)
    served = serve()
    links = served.service.open_tournament(stored_tournament(game="gomoku"))
    tournament = served.service._sessions.tournament.running.tournament
    link = str(links.players.link)

    def playing(game_id):
        """The phones of a game's players once both are there, with the starter's first."""
        organiser.wait_until(lambda: game_id in tournament.games)
        pair = [
            phones[tournament.players[n].name] for n in tournament.pairing_of_game(game_id).players
        ]
        for each in pair:
            each.expect_address(f"/t/{CODE}/game/{game_id}")
        return pair if game_id.endswith("1") else pair[::-1]

    # The class arrives, by the link or by typing its code.
    organiser = phone(str(links.organiser.link), slow=False)
    projector = phone(links.projector, slow=False, **PROJECTOR)
    organiser.pick("Game", "Tic-tac-toe")
    organiser.field("Rounds").fill("2")
    organiser.field("Clock").fill("5")
    organiser.field("Clock").blur()
    organiser.expect_address(f"/t/{CODE}/organiser")
    typist = phone(served.url + "join", slow=False)
    typist.field("Room code or link").fill(CODE.lower())
    typist.tap("Join").expect_heading("Tic-tac-toe tournament")
    phones = {"Ann": enter(typist, "Ann")}
    phones["Ann 2"] = enter(phone(link, slow=False), "Ann")
    phones["<i>Cy"] = enter(phone(link, slow=False), "<i>Cy")
    expect(projector.find(".name-chips li")).to_have_text(list(reversed(phones)))
    expect(organiser.find(".card .note").first).to_contain_text("2 rounds")
    check(typist, organiser)
    check_projector(projector)

    # Round 1: one has a bye and a puzzle, and the server restarts in the middle of a game.
    organiser.tap("Start")
    pair = playing("1-1-1")
    (free,) = [each for each in phones.values() if each not in pair]
    free.tap("Solve a puzzle")
    expect(free.button("Skip")).to_be_enabled()
    play(pair, "1 4")
    expect(projector.find(".live-board .drawing .mark")).to_have_count(2)
    check(pair[0], organiser)
    check_projector(projector)
    served.restart(tournament=1)
    tournament = served.service._sessions.tournament.running.tournament
    for each in pair:
        each.wait_until(lambda each=each: len(each.packets_received("welcome")) > 1)
        expect(each.find("#status")).to_contain_text(re.compile("Your turn|to move"))
    play(pair, "2 5 3")
    playing("1-1-2")[0].tap("Resign", "Resign this game")

    # Round 2 calls the puzzler to a board, and one player changes tablet.
    pair = playing("2-1-1")
    assert free in pair
    name = next(name for name, each in phones.items() if each is pair[0])
    spare = enter(phone(link, slow=False), "Spare")
    organiser.tap("Is already playing").page.get_by_role("dialog").get_by_text(
        name, exact=True
    ).tap()
    organiser.tap("Move this player")
    expect(pair[0].find(".card").first).to_contain_text("another device")
    phones[name] = spare
    play(playing("2-1-1"), WON_BY_STARTER)
    playing("2-1-2")
    organiser.find("summary").filter(has_text="Games").tap()
    organiser.tap("Playing", "Draw")

    # The podium, a review and the results page.
    expect(projector.find(".podium li").first).to_contain_text("3½ points")
    check_projector(projector)
    expect(spare.find(".podium")).to_be_visible()
    check(spare, organiser)
    spare.button(f"{name} won").first.tap()
    spare.tap("Review")
    expect(spare.find("#comment")).to_contain_text(re.compile(r"\w"))
    with organiser.page.expect_download() as download:
        organiser.tap("Results page")
    download.value.save_as(tmp_path / "results.html")
    organiser.page.goto((tmp_path / "results.html").as_uri())
    expect(organiser.find("tbody tr")).to_have_count(3)
    expect(organiser.find("details")).to_have_count(4)
