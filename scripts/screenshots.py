"""Draws every screen of the window, light and dark, small and large.

uv run --all-extras scripts/screenshots.py FOLDER
"""

import os
import sys
import tempfile
from itertools import product
from pathlib import Path

from PySide6.QtGui import QGuiApplication

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.screens import tour
from support.windows import Visitor

SIZES = {"large": (1040, 720), "small": (360, 560)}


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QGuiApplication([])
    for theme, size in product(("light", "dark"), SIZES):
        with tempfile.TemporaryDirectory() as home:
            os.environ["NOUGHTS_HOME"] = home
            visitor = Visitor(SIZES[size], game="3x3")
            visitor.window.app.setProperty("theme", theme)
            for screen in tour(visitor):
                visitor.window.app.setProperty("notice", None)
                visitor.wait(0.5)
                visitor.root.grabWindow().save(str(folder / f"{screen}-{theme}-{size}.png"))
            visitor.close()
    application.quit()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__))
