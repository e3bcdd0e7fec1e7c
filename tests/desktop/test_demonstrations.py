"""Lessons for a child who cannot read."""

from support.windows import name_of


def start_first_lesson(visit, motion="full"):
    player = visit(players=2)
    player.window.app.setProperty("motion", motion)
    player.click("Learn", "Next lesson: Three in a row")
    return player


def shown(player):
    return player.find("Board").property("cells")


def named(player, object_name):
    return [item for item in player.items() if item.objectName() == object_name]


def sign(player):
    return named(player, "phaseSign")[0].property("glyph")


def hand_is_on(player, cell):
    return [hand.property("cell") for hand in named(player, "pointingHand")] == [int(cell) - 1]


def test_the_idea_is_played_and_then_it_is_the_childs_turn(visit):
    player = start_first_lesson(visit)
    assert sign(player) == "eye"
    player.until(lambda: hand_is_on(player, "6"))
    player.until(lambda: shown(player) == "O..XXX.O.")
    player.until(lambda: sign(player) == "hand")
    assert shown(player) == "XX..O...O"
    player.click("3")
    player.until(lambda: sign(player) == "tick")
    player.click("Next")
    assert sign(player) == "hand"
    player.click("Watch")
    assert sign(player) == "eye"


def test_a_tap_or_a_key_skips_the_demonstration_and_plays_no_move(visit):
    player = start_first_lesson(visit)
    player.click("3")
    assert (sign(player), shown(player)) == ("hand", "XX..O...O")
    player.press("W")
    assert sign(player) == "eye"
    player.press("Space")
    assert (sign(player), player.data("exercise")["verdict"]) == ("hand", None)


def test_a_wrong_try_is_played_out_and_a_second_hint_points(visit):
    player = start_first_lesson(visit)
    player.click("My turn", "6")
    player.until(lambda: shown(player) == "XXO.OX..O")
    assert sign(player) == "frown"
    player.click("Hint")
    player.until(lambda: len(named(player, "namedCell")) == 2)
    assert shown(player) == "XX..O...O"
    player.click("Hint")
    player.until(lambda: hand_is_on(player, "3"))


def test_with_reduced_motion_the_moves_are_numbered_on_a_still_board(visit):
    player = start_first_lesson(visit, "reduced")
    player.wait(0.6)
    assert shown(player) == "O..XX..O."
    assert "move 1 to come" in name_of(player.find("6"))
    player.click("My turn", "6")
    player.until(lambda: sign(player) == "frown")
    assert shown(player) == "XX..O...O"
    assert "move 2 to come" in name_of(player.find("3"))
