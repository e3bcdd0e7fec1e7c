"""Draws the screens of the browser page, light and dark, at each size.

uv run --all-extras scripts/page_screenshots.py FOLDER [TOUR...]
"""

import os
import sys
import tempfile
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.network import Served
from support.page_screens import SIZES, TOURS
from support.phones import Phone, launch_chromium


def draw_tours(browser: Browser, url: str, folder: Path, names: list[str]) -> None:
    with ExitStack() as phones:

        def open_phone(address: str) -> Phone:
            return phones.enter_context(closing(Phone(browser, url + address, slow=False)))

        for tour in TOURS:
            if names and tour.__name__ not in names:
                continue
            phone = open_phone("/")
            for screen in tour(phone, open_phone):
                for size, theme in product(SIZES, ("dark", "light")):
                    phone.page.emulate_media(color_scheme=theme)
                    phone.resize(*SIZES[size])
                    phone.page.screenshot(path=folder / f"{screen}-{theme}-{size}.png")
                phone.resize(*SIZES["phone"])
            if phone.errors:
                sys.exit(f"The page reported errors: {phone.errors}")


def main(folder: Path, names: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["NOUGHTS_HOME"] = home
        server = Served()
        try:
            draw_tours(launch_chromium(playwright), server.url.rstrip("/"), folder, names)
        finally:
            server.service.stop()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else sys.exit(__doc__), sys.argv[2:])
