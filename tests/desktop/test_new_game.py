"""Choosing a game in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from support.records import WON, store
from support.windows import accessible, descendants, name_of

from noughts.store import Accounts


def buttons_showing(player, picture):
    """The buttons that have a drawing of this name, once it has loaded."""

    def shows(item):
        is_drawing = item.inherits("QQuickImage") and item.property("paintedWidth") > 0
        return is_drawing and item.property("source").fileName() == f"{picture}.svg"

    buttons = [item for item in player.items() if item.inherits("QQuickAbstractButton")]
    return [button for button in buttons if any(map(shows, descendants(button)))]


def tap(player, item):
    """Nothing is scrolled into sight first."""
    centre = item.mapToScene(item.boundingRect().center()).toPoint()
    QTest.mouseClick(player.root, Qt.MouseButton.LeftButton, pos=centre)


def tap_picture_twice(player, picture):
    """Once among the faces, and then on the button that starts the game."""
    player.until(lambda: buttons_showing(player, picture))
    tap(player, buttons_showing(player, picture)[-1])
    player.until(lambda: name_of(buttons_showing(player, picture)[-1]) == "Start")
    tap(player, buttons_showing(player, picture)[-1])
    player.wait(0.05)


def picked(player):
    items = [item for item in player.items() if item.property("pictureSize")]
    return [item.property("text") for item in items if accessible(item).state().checked]


@pytest.mark.parametrize("size", [(360, 560), (1040, 720)], ids=str)
def test_pictures_alone_start_a_game_against_any_rung(visit, size):
    player = visit(size=size, game="3x3")
    player.click("Choose another opponent")
    tap(player, player.find("Qubic"))
    tap_picture_twice(player, "rung12")
    assert player.view["game"] == "qubic"
    assert player.data("pictures") == ["guest", "rung12"]
    assert "Ember" in player.texts()
    assert not player.sees("Computer")


def test_pictures_alone_start_a_game_with_another_profile_and_it_is_offered_again(visit, db):
    accounts = Accounts(db)
    accounts.sign_up("Bob", "")
    accounts.sign_up("Ann", "")
    player = visit(size=(360, 560), game="ultimate")
    player.click("New game")
    tap_picture_twice(player, accounts.named("Bob").picture)
    assert [seat["name"] for seat in player.view["seats"]] == ["Ann", "Bob"]
    player.click("New game")
    assert picked(player) == ["Ultimate", "Bob"]


def test_each_game_has_its_own_stars_and_suggestion(visit, db):
    store(db, WON, bot="rung1")
    player = visit(game="3x3", opponents=["rung1"])
    player.click("New game")
    second = player.data("ladder")["rungs"][1]["name"]
    assert name_of(player.find("Pip")) == "Pip, star earned"
    assert name_of(player.find(second)) == f"{second}, suggested next"
    assert picked(player) == ["Tic-tac-toe", "Pip"]
    player.click("Gomoku")
    assert name_of(player.find("Pip")) == "Pip, suggested next"


def test_the_last_rung_stays_with_its_game_but_a_tapped_one_goes_along(visit):
    player = visit(game="ultimate", opponents=["rung8"])
    player.click("New game", "Gomoku")
    assert picked(player) == ["Gomoku", "Pip"]
    player.click("Ultimate")
    assert picked(player) == ["Ultimate", "Rusty"]
    player.click("Sage", "Gomoku")
    assert picked(player) == ["Gomoku", "Sage"]


def test_the_sheet_says_whether_the_game_will_be_rated(visit):
    player = visit(game="3x3", opponents=["rung1"])
    player.click("New game")
    assert player.data("ratedPreview")["rated"]
    assert player.sees(player.data("ratedPreview")["text"])
    player.click("Guest")
    assert not player.data("ratedPreview")["rated"]
    assert player.sees(player.data("ratedPreview")["text"])


def test_marks_come_from_the_palette_and_taking_the_others_swaps_them(visit):
    player = visit(game="3x3")
    player.click("New game", "My mark", "🐸", "Their mark", "🐸", "Start")
    assert [seat["mark"] for seat in player.view["seats"]] == ["O", "🐸"]


def test_a_bot_can_be_watched_against_a_rung(visit):
    player = visit(game="3x3", opponents=["rung1"])
    player.click("New game", "More options", "Only watch", "Blocker", "Start")
    assert player.data("form")["opponents"] == ["rung1", "blocker"]


def test_a_large_boards_thumbnail_is_cropped_to_its_marks(visit):
    player = visit()
    player.click("New game")
    (board,) = [item for item in descendants(player.find("Gomoku")) if item.property("bare")]
    (whole,) = [card["picture"] for card in player.data("cards") if card["key"] == "gomoku"]
    cells = board.property("cells")
    assert len(cells) == 36
    assert cells.replace(".", "") == whole["board"]["cells"].replace(".", "")


def test_the_sheet_opens_at_the_games_however_it_was_left(visit):
    player = visit(size=(360, 560), game="3x3")
    player.click("New game")
    at_first = player.point("Qubic")
    player.click("More options", "Two")
    player.press("Escape")
    player.click("New game")
    assert player.point("Qubic") == at_first
