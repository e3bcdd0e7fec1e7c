"""Every screen of the page fits a small phone, and has no serious fault of accessibility."""

from itertools import cycle

import pytest
from support.page_screens import SIZES, TOURS


@pytest.mark.parametrize("tour", TOURS)
def test_each_screen_fits_and_passes_axe(serve, phone, tour):
    url = serve().url.rstrip("/")
    ann, themes = phone(url + "/", slow=False), cycle(["light", "dark"])
    for _ in tour(ann, lambda address: phone(url + address, slow=False)):
        ann.page.emulate_media(color_scheme=next(themes))
        for size in (SIZES["sideways"], (568, 260), SIZES["phone"]):
            ann.resize(*size)
            ann.check_fit()
        ann.check_accessibility()
