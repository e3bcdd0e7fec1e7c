"""The tests draw with Qt's software renderer, as a computer with no graphics driver does."""

import pytest
from PySide6.QtGui import QColor

from noughts.theme import LIGHT


@pytest.mark.parametrize("page", ["Learn", "Help", "Record", "Settings"])
def test_a_page_has_the_papers_colour_behind_it(visit, page):
    player = visit()
    player.window.app.setProperty("theme", "light")
    player.click(page)
    player.wait(0.3)
    assert player.root.grabWindow().pixelColor(90, 5) == QColor(LIGHT["paper"])
