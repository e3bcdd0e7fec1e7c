"""Draws the page's home-screen icons from the theme's icon.

uv run --all-extras scripts/page_icons.py
"""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from noughts import theme

FOLDER = Path(__file__).parents[1] / "src" / "noughts" / "web" / "icons"
SIZES = 180, 192, 512
MARGIN = 0.1
"""A phone cuts the icon to a shape of its own, so the marks keep clear of the edges."""


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for size in SIZES:
        image = QImage(size, size, QImage.Format.Format_RGB32)
        image.fill(QColor(theme.LIGHT["ink"]))
        inset = size * MARGIN
        with QPainter(image) as painter:
            area = QRectF(inset, inset, size - 2 * inset, size - 2 * inset)
            QSvgRenderer(str(theme.ICON)).render(painter, area)
        image.save(str(FOLDER / f"{size}.png"))


if __name__ == "__main__":
    main()
