"""The Today card, beside a fresh board."""

import pytest

SMALLEST, USUAL = (360, 560), (1040, 720)


def today_items(player):
    player.until(lambda: player.data("showsToday"))
    return {item["kind"]: item for item in player.data("today")}


def open_tile(player, kind):
    title = today_items(player)[kind]["title"]
    if player.root.size().toTuple() == SMALLEST:
        player.click("Today")
    player.click(title)


@pytest.mark.parametrize("size", [SMALLEST, USUAL], ids=str)
def test_the_game_that_was_left_is_offered_and_carried_on(visit, size):
    player = visit(game="4x4", players=2, clock="5+0")
    player.play("6 7")
    player.close()
    player = visit(size=size)
    assert player.view["moves"] == []
    open_tile(player, "game")
    assert player.view["moves"] == ["6", "7"]
    assert player.view["seats"][1]["left_ms"] < 300000


def test_the_other_tiles_open_what_they_show(visit):
    player = visit(game="3x3", players=2)
    for kind in ("puzzle", "lesson"):
        open_tile(player, kind)
        player.until(lambda: player.data("page") == "exercise")
        player.click("Play")
    picture = today_items(player)["opponent"]["picture"]
    open_tile(player, "opponent")
    assert player.data("pictures") == ["guest", picture]


@pytest.mark.parametrize("size", [SMALLEST, (760, 560), USUAL], ids=str)
def test_it_goes_with_the_first_move_and_the_board_stays_still(visit, size):
    player = visit(size=size, game="3x3", players=2)
    today_items(player)
    assert "Today" in player.texts()
    corners = player.point("1"), player.point("9")
    player.play("5")
    assert "Today" not in player.texts()
    assert (player.point("1"), player.point("9")) == corners
    player.click("Undo")
    assert "Today" not in player.texts()
    player.click("Redo")
    assert player.view["moves"] == ["5"]
