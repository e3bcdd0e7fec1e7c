"""Fading marks, stones and move numbers in the window."""

import json

from support.windows import name_of


def test_a_fading_mark_is_named_to_a_screen_reader(visit):
    player = visit(game="vanishing", players=2)
    player.play("2 5 1 3 7 4 6")
    names = [name_of(player.find(cell)) for cell in "1256"]
    assert names == ["1, X, fading", "2, free", "5, O, fading", "6, X, last move"]


def test_stones_and_numbers_are_remembered_and_shown_in_a_review(visit, home):
    player = visit(game="gomoku", players=2)
    player.click("Board style", "Stones on lines", "Shown")
    player.close()
    stored = json.loads((home / "settings.json").read_bytes())
    assert (
        stored.items() >= {"version": 1, "board_style": "stones", "move_numbers": "shown"}.items()
    )

    player = visit(game="gomoku", players=2)
    player.play("h8 a1 i8 a2 j8 a3 k8 a4 l8")
    assert {"Black", "White"} <= set(player.texts())
    player.click("Review")
    player.until(lambda: player.data("page") == "review")
    assert name_of(player.find("a1")).startswith("a1, O, move 2")


def test_a_game_without_intersections_keeps_its_marks(visit):
    player = visit(game="3x3", players=2)
    player.click("Settings", "Stones on lines", "Play")
    assert "Black" not in player.texts()
