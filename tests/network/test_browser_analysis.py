"""The analysis board on the browser page."""

import re
from pathlib import Path

from playwright.sync_api import expect

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def open_board(phone, server, query="position=3x3", **screen):
    ann = phone(f"{server.url}analyse?{query}", slow=False, **screen)
    expect(ann.find(".candidate").first).to_be_visible()
    return ann


def test_moves_steps_and_edits_show_before_their_answers(serve, phone):
    ann = open_board(phone, serve())
    with ann.link.held():
        for move in "1529":
            ann.play(move)
        ann.expect_cell("9, O, last move")
        ann.tap("Previous move", "Previous move", "Next move").expect_cell("2, X, last move")
        ann.expect_cell("9, free")
    ann.expect_address("/analyse?position=3x3&moves=1+5+2")
    ann.tap("Set up")
    expect(ann.button("Done")).to_be_visible()
    with ann.link.held():
        ann.cell("2").tap(force=True)
        ann.expect_cell("2, free")
        ann.play("9")
        ann.expect_cell("9, X")
    ann.tap("Done").expect_address("/analyse?position=3x3+x%3D1%2C9+o%3D5+turn%3DO")


def test_a_tree_is_built_and_changed_by_keyboard_and_played_on_from(serve, phone):
    wide = {"viewport": {"width": 1024, "height": 768}}
    ann = open_board(phone, serve(), "position=3x3&moves=1+5+9", **wide)
    press, main_line = ann.page.keyboard.press, ann.find(".move-tree .main-line .move")
    ann.expect_cell("9, X, last move")
    press("ArrowLeft")
    ann.play("2")
    expect(ann.button("3 X 2 in a variation")).to_have_attribute("aria-current", "true")
    press("p")
    expect(main_line).to_have_text(["1 X 1", "2 O 5", "3 X 2"])
    press("a")
    expect(ann.find(".line-preview")).to_contain_text("The line from 3")
    press("ArrowRight")
    press("k")
    ann.expect_address("/analyse?position=3x3&moves=1+5+2+3")
    press("Delete")
    expect(ann.find(".move-tree .move")).to_have_count(4)
    press("Control+z")
    ann.expect_cell("3, O, last move")

    ann.tap("Play on", "Start").play("7")
    expect(ann.find(".move-list li")).to_have_count(6)
    ann.page.go_back()
    expect(ann.button("3 X 9 in a variation")).to_be_visible()


def test_text_and_files_go_in_and_come_out(serve, phone):
    ann = open_board(phone, serve(), permissions=["clipboard-read"])
    ann.tap("Open").find("textarea").fill("1 5 5")
    ann.tap("Analyse")
    expect(ann.find(".sheet-body > .problem")).to_contain_text("5 is taken")
    chooser = ann.find("input[type=file]")
    chooser.set_input_files({"name": "big.sgf", "mimeType": "", "buffer": bytes(2_000_000)})
    expect(ann.find(".sheet-body > .problem")).to_contain_text("over the limit of 32 KiB")
    sgf = "(;GM[4]SZ[15]PB[Zoë]PW[<b>Bob];B[hh](;W[hg]C[<i>Usual])(;W[ig]))"
    chooser.set_input_files({"name": "a.sgf", "mimeType": "", "buffer": sgf.encode("utf-16")})
    ann.expect_heading("Gomoku · Zoë (X) v <b>Bob (O)")
    expect(ann.tap("Moves").find(".tree-comment")).to_have_text("<i>Usual")

    ann.tap("Copy, save and options", "Copy the position")
    assert ann.page.evaluate("navigator.clipboard.readText()").startswith("gomoku x=h8 o=h9")
    with ann.page.expect_download() as download:
        ann.tap("Download")
    assert download.value.suggested_filename == "gomoku.sgf"
    assert "(;W[ig])" in Path(download.value.path()).read_text("utf-8")
    assert [view["announcement"] for view in ann.views("CopiedText")] == ["", ""]


def test_an_address_brings_its_line_back_and_a_bad_one_says_why(serve, phone):
    server = serve()
    ann = open_board(phone, server, "position=3x3&moves=1+5")
    ann.tap("Previous move").expect_address("/analyse?position=3x3&moves=1")
    ann.page.reload()
    ann.tap("Next move").expect_address("/analyse?position=3x3&moves=1+5")
    ann.sent.clear()
    server.restart()
    ann.wait_until(lambda: ann.commands("AddMove"))
    ann.play("9")
    ann.expect_address("/analyse?position=3x3&moves=1+5+9")
    ann.open("/analyse?position=chess+x%3D1")
    expect(ann.find("#toast")).to_contain_text("chess")
    ann.expect_cell("9, X, last move")


def test_the_search_stops_when_the_board_is_hidden_or_left(serve, phone):
    ann = open_board(phone, serve(), "position=gomoku&moves=h8+i9")
    ann.expect_cell("i9, O, last move")
    ann.page.evaluate(SET_HIDDEN, True)
    ann.wait_until(lambda: ann.commands("LeaveAnalysis"))
    ann.page.evaluate(SET_HIDDEN, False)
    ann.wait_until(lambda: ann.commands("ShowAnalysis"))
    ann.tap("Stop")
    expect(ann.button(re.compile("^(Deeper|Search)$"))).to_be_visible()
    ann.tap("Back").wait_until(lambda: len(ann.commands("LeaveAnalysis")) == 2)
