"""Fading marks, stones and move numbers in the window."""

import json

from support.network import on_loopback
from support.windows import name_of, settings_from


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
    player.expect("Black wins")
    assert name_of(player.find("a1")).startswith("a1, White, move 2")


def test_a_game_without_intersections_keeps_its_marks(visit):
    player = visit(game="3x3", players=2)
    player.click("Settings", "Stones on lines", "Play")
    assert not player.sees("Black")


def test_the_sides_are_black_and_white_for_as_long_as_stones_are_shown(visit):
    player = visit(game="renju", players=2)
    player.click("Board style", "Stones on lines")
    assert player.view["status"] == "Black to move"
    player.click("Marks in cells")
    assert player.view["status"] == "X to move"


def test_a_swap2_choice_is_between_black_and_white(visit):
    player = visit()
    player.click("Settings", "Stones on lines", "Play")
    player.window.session.new_game.start(settings_from(game="gomoku", players=2, opening="swap2"))
    player.play("h8 i9 k8")
    assert {"Play Black", "Play White"} <= set(player.texts())
    player.press("W")
    assert player.view["detail"] == "Player 1 plays Black, and Player 2 plays White"


def test_a_hosted_game_follows_the_style_too(visit):
    player = visit(game="gomoku", players=2)
    player.click("Settings", "Stones on lines")
    with on_loopback():
        player.click("Network", "Host a game", "Open the room")
        player.expect("Waiting for a player")
        assert {seat["label"] for seat in player.view["seats"]} == {"Black", "White"}
        player.click("Board style", "Marks in cells")
        player.until(lambda: {seat["label"] for seat in player.view["seats"]} == {"X", "O"})
