"""The tests draw with Qt's software renderer, as a computer with no graphics driver does."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from noughts.theme import LIGHT


@pytest.mark.parametrize("page", ["Learn", "Help", "Record", "Settings"])
def test_a_page_has_the_papers_colour_behind_it(visit, page):
    player = visit()
    player.window.app.setProperty("theme", "light")
    player.click(page)
    player.wait(0.3)
    assert player.root.grabWindow().pixelColor(90, 5) == QColor(LIGHT["paper"])


@pytest.mark.parametrize("way", [["New game"], ["Learn", "Tic-tac-toe course"]], ids=str)
def test_a_sheet_with_boards_in_it_has_the_papers_colour_behind_them(visit, way):
    player = visit()
    player.window.app.setProperty("theme", "light")
    player.click(*way)
    player.wait(0.3)
    scroller = [item for item in player.items() if item.property("inset")][-1]
    corner = scroller.mapToScene(QPointF(3, 3)).toPoint()
    assert player.root.grabWindow().pixelColor(corner) == QColor(LIGHT["paper"])
