"""What the server answers over plain HTTP: the page, its theme, and the menu of games."""

import io
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

import segno
from aiohttp import web

from noughts import theme
from noughts.app import menu
from noughts.i18n import NoughtsError, sentence
from noughts.lan.links import normalise_code
from noughts.protocol.codec import encode
from noughts.rules import game_for

_FOLDER = Path(__file__).parents[1] / "web"
# Given here, because Windows may have other ideas in its registry.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def routes(*, public: bool) -> list[web.RouteDef]:
    async def menu_data(request: web.Request) -> web.Response:
        cards = _cards() if public else []
        return web.json_response({"cards": cards, "glyphs": theme.GLYPHS}, dumps=encode)

    index = _fixed((_FOLDER / "index.html").read_text("utf-8"), ".html")
    files = [*_FOLDER.glob("*.js"), *_FOLDER.glob("*.css"), theme.ICON]
    return [
        *(web.get(f"/page/{f.name}", _fixed(f.read_text("utf-8"), f.suffix)) for f in files),
        web.get("/page/colours.css", _fixed(_colours(), ".css")),
        web.get("/page/menu.json", menu_data),
        web.get("/page/opponents.json", _opponents),
        web.get("/page/qr.svg", _qr),
        web.get("/", index),
        web.get("/{code:[A-Za-z0-9]{3,12}}", index),  # it tells nothing about the code
    ]


_cards = cache(menu.game_cards)


def _fixed(text: str, suffix: str) -> Handler:
    async def answer(request: web.Request) -> web.Response:
        return web.Response(text=text, content_type=_TYPES[suffix])

    return answer


def _colours() -> str:
    light, dark = (
        ":root {" + "".join(f"--{name}: {colour};" for name, colour in palette.items()) + "}"
        for palette in (theme.LIGHT, theme.DARK)
    )
    return f"{light}\n@media (prefers-color-scheme: dark) {{{dark}}}\n"


async def _opponents(request: web.Request) -> web.Response:
    try:
        return web.json_response(
            menu.describe_game(game_for(request.query.get("game", ""))), dumps=encode
        )
    except NoughtsError as error:
        return web.json_response({"problem": sentence(error.message)})


async def _qr(request: web.Request) -> web.Response:
    picture, code = io.BytesIO(), normalise_code(request.query.get("code", ""))[:12]
    symbol = segno.make_qr(f"http://{request.host[:100]}/{code}")
    symbol.save(picture, kind="svg", light="white", border=3, omitsize=True)
    return web.Response(body=picture.getvalue(), content_type=_TYPES[".svg"])
