"""The analysis board in the window."""

import threading

from PySide6.QtGui import QGuiApplication


def cells(player):
    return player.data("analysis")["scene"]["board"]["cells"]


def test_a_study_by_keyboard_is_copied_and_pasted_back(visit):
    player = visit(game="3x3")
    player.press("Alt+3")
    player.expect("best moves")
    player.press("1", "2", "PgUp", "5", "S")
    assert cells(player) == "XO......."
    player.expect("Wins in 3 moves")
    player.press("A", "PgDown", "PgDown")
    assert len(player.data("analysis")["scene"]["line_numbers"]) == 2
    player.press("Escape", "S", "P", "Ctrl+C")
    assert player.data("page") == "analysis"
    assert QGuiApplication.clipboard().text().endswith(";B[aa](;W[bb])(;W[ba]))\n")
    player.press("Home", "Delete")
    assert player.data("analysis")["rows"] == []
    player.press("Ctrl+V")
    player.click("Move 2, O 2, in a variation")
    assert cells(player) == "XO......."


def test_a_position_is_set_up_by_tapping_and_played_on_from(visit):
    player = visit(size=(360, 560), game="3x3")
    player.click("Analyse", "Set up", "1", "2", "3", "X to move", "Done")
    assert player.sees("X has a line, so the game ended")
    player.click("3", "O", "5", "Done", "Play on", "Easy", "Start")
    player.until(lambda: player.data("page") == "game")
    assert player.cells == "XX..O...."
    assert not player.data("rated")


def test_bad_text_stays_in_its_field_and_leaving_the_page_stops_the_search(visit):
    player = visit(game="3x3")
    player.click("Analyse", "Open")
    player.fill("Pasted game", "h8 i9")
    player.click("Analyse the text")
    assert player.sees("there is no cell 'h8'")
    player.fill("The game, if the file or the text does not say", "gomoku")
    player.click("Analyse the text")
    player.expect("Searching for X, depth")
    player.click("Play")
    player.until(lambda: not any(thread.name == "job" for thread in threading.enumerate()))
    assert player.data("candidates")["searching"]  # It was cancelled, so no end was reported.


def test_a_review_leads_to_the_analysis_board(visit):
    player = visit(game="3x3", players=2)
    player.play("1 4 2 5 3")
    player.click("Review", "Move 2", "Analyse from here")
    assert player.data("page") == "analysis"
    assert cells(player) == "X..O....."
    assert len(player.data("analysis")["rows"][0]["moves"]) == 5
