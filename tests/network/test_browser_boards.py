"""The browser page's board: what it draws, zooming it, and keeping it still."""

import re

import pytest
from playwright.sync_api import expect
from support.hints import give_hint, hint_of
from support.page_screens import start_for_two


def play(ann, bob, moves):
    for ply, move in enumerate(moves.split()):
        if ply % 2:
            bob.command("move", move)
        else:
            ann.play(move)
        bob.until(lambda view, ply=ply: len(view["moves"]) > ply)


def test_the_marks_that_go_next_fade_and_are_named(serve, phone, clients):
    server = serve()
    ann = phone(server.url, slow=False).invite("Vanishing")
    play(ann, clients.enter(server.url, code=ann.code), "2 5 1 3 7 4 6")
    expect(ann.cell("2")).to_have_attribute("aria-label", "2, free")
    expect(ann.cell("2").locator(".mark")).to_have_count(0)
    expect(ann.cell("5")).to_have_attribute("aria-label", "5, O, fading")
    expect(ann.find(".board .fading")).to_have_count(2)
    expect(ann.find("#spoken")).to_contain_text("plays 6, and 2 vanishes. Fading: 5 goes")
    ann.button("More").tap()
    expect(ann.page.get_by_label("Stones on lines")).to_be_hidden()


def test_stones_and_move_numbers_are_remembered_on_the_device(serve, phone, clients):
    server = serve()
    ann = phone(server.url, slow=False).invite("Gomoku")
    play(ann, clients.enter(server.url, code=ann.code), "h8 h9 a1 o15")
    ann.button("More").tap()
    ann.page.get_by_label("Stones on lines").check()
    ann.wait_until(lambda: ann.views("PlayView")[-1]["game"]["status"] == "Ann (Black) to move")
    ann.page.get_by_label("Move numbers").check()
    ann.page.reload()
    expect(ann.find("#status")).to_have_text("Your turn")
    expect(ann.cell("h8").locator(".stone.black")).to_have_text("1")
    expect(ann.cell("o15").locator(".stone.white")).to_have_text("4")
    expect(ann.cell("h9")).to_have_attribute("aria-label", "h9, White, move 2")
    expect(ann.find(".board .star")).to_have_count(5)
    expect(ann.find(".seats")).to_contain_text("you · Black")


def test_a_forbidden_cell_is_marked_and_trying_it_shows_the_lines(serve, phone, clients):
    server = serve()
    ann = phone(server.url, slow=False).invite("Renju")
    play(ann, clients.enter(server.url, code=ann.code), "h8 i9 g8 h7 f9 g10 f10 j7")
    expect(ann.cell("f8")).to_have_attribute("aria-label", "f8, forbidden: a double three")
    expect(ann.find(".board .forbidden")).to_have_count(1)
    ann.tap_at(ann.centre_of(ann.cell("f8")))
    expect(ann.find(".board .foul")).to_have_count(2)
    expect(ann.find("body")).to_contain_text("f8 is forbidden: it would make a double three")
    ann.play("a1")
    expect(ann.find(".board .forbidden, #board .foul")).to_have_count(0)


def test_a_hint_draws_its_cells_boards_and_sequence_until_the_next_move(serve, phone, monkeypatch):
    hint = hint_of("ultimate", "56", ["54 55 56"], "68", panels=[5], sequence="56 61 15")
    give_hint(monkeypatch, hint)
    ann = phone(serve().url).start("Ultimate", "Easy")
    ann.tap("Hint", "Show")
    expect(ann.cell("61")).to_have_attribute("aria-label", "61, free, move 2 to come")
    expect(ann.cell("61").locator(".step-O")).to_have_text("2")
    expect(ann.cell("15").locator(".step-X")).to_have_text("3")
    expect(ann.cell("68")).to_have_text("68")
    expect(ann.cell("68").locator(".corners")).to_have_count(1)
    expect(ann.find(".named .panel-tag")).to_have_text("Board 6")
    ann.play("56")
    expect(ann.find(".steps, .corners, .named, .advised")).to_have_count(0)


def test_small_boards_are_numbered_and_the_move_that_takes_one_stands_out(serve, phone):
    ann = phone(serve().url, slow=False)
    start_for_two(ann, "Ultimate", "55 51 15 53 35 57 75 52")
    expect(ann.find(".panel-tag")).to_have_text(list("123456789"))
    expect(ann.find(".won .last")).to_have_attribute("aria-label", "52, O, last move")
    expect(ann.cell("52")).to_have_css("opacity", "1")
    expect(ann.cell("52")).to_have_css("z-index", "1")
    expect(ann.cell("51")).to_have_css("opacity", "0.25")
    ann.find(".rule").tap()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Nine small boards make one large one")


def test_the_board_stays_still_through_a_hint_a_selection_and_the_result(serve, phone):
    ann = phone(serve().url, slow=False, viewport={"width": 320, "height": 460})
    start_for_two(ann, "Qubic", "1a4 1d4 2b3 2a1 3c2 4b3")
    place = ann.cell("4d1").bounding_box()
    ann.tap("Hint", "Show")
    expect(ann.find(".advised")).to_be_visible()
    assert ann.cell("4d1").bounding_box() == place
    ann.cell("4d1").tap()
    expect(ann.button("Play 4d1")).to_be_visible()
    assert ann.cell("4d1").bounding_box() == place
    ann.cell("4d1").tap()
    expect(ann.button("Rematch")).to_be_visible()
    assert ann.cell("4d1").bounding_box() == place


def test_a_dense_board_zooms_in_on_the_cell_that_is_aimed_at(serve, phone):
    ann = phone(serve().url, slow=False)
    start_for_two(ann, "Gomoku", "")
    ann.cell("n2").tap()
    expect(ann.find(".in-sight")).to_have_count(29)
    ann.tap("Zoom")
    expect(ann.cell("n2")).to_be_in_viewport(ratio=1)
    assert ann.cell("n2").bounding_box()["width"] >= 44
    expect(ann.find(".rows").get_by_text("5", exact=True)).to_be_in_viewport()
    ann.tap("Play n2").expect_cell("n2, X, last move")


def test_a_line_through_the_layers_is_dotted_and_is_straight_in_the_cube(serve, phone):
    ann = phone(serve().url, slow=False)
    start_for_two(ann, "Qubic", "1a4 1d4 2b3 2a1 3c2 4b3 4d1")
    ann.resize(768, 1024)
    expect(ann.find(".strikes .ending")).to_have_attribute("stroke-dasharray", re.compile("^0 "))
    expect(ann.find(".cube circle")).to_have_count(7)
    length, distance = ann.find(".cube-line").evaluate(
        """line => {
            const length = line.getTotalLength();
            const [start, end] = [0, length].map((along) => line.getPointAtLength(along));
            return [length, Math.hypot(end.x - start.x, end.y - start.y)];
        }"""
    )
    assert length == pytest.approx(distance, rel=0.001)
    expect(ann.find(".cube")).to_be_in_viewport(ratio=1)
    ann.resize(430, 860)  # Here the cube would make the cells too small for one tap.
    expect(ann.find(".cube")).to_be_hidden()
    assert ann.cell("4d1").bounding_box()["width"] >= 40
