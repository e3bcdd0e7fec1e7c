"""What the server answers over plain HTTP: the page, its theme, and the menu of games."""

import io
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

import segno
from aiohttp import web
from msgspec import Struct

from noughts import theme
from noughts.app import menu
from noughts.i18n import NoughtsError, sentence
from noughts.lan.links import normalise_code
from noughts.protocol.codec import encode
from noughts.protocol.new_game import GameCard
from noughts.rules import game_for

_FOLDER = Path(__file__).parents[1] / "web"
# The mimetypes module reads Windows' registry, which can hold wrong types.
_CONTENT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class PageMenu(Struct, frozen=True):
    """What the page needs before it can draw anything."""

    cards: list[GameCard]
    """The games that a visitor may start; none on a host."""
    glyphs: dict[str, str]


class GameRefused(Struct, frozen=True):
    """Why a game has no opponents to list: its key is wrong."""

    problem: str


def routes(*, public: bool) -> list[web.RouteDef]:
    async def menu_data(request: web.Request) -> web.Response:
        cards = _cards() if public else []
        return web.json_response(PageMenu(cards, theme.GLYPHS), dumps=encode)

    index = _constant_handler((_FOLDER / "index.html").read_text("utf-8"), ".html")
    files = [*_FOLDER.glob("*.js"), *_FOLDER.glob("*.css"), theme.ICON]
    return [
        *(
            web.get(f"/page/{f.name}", _constant_handler(f.read_text("utf-8"), f.suffix))
            for f in files
        ),
        web.get("/page/colours.css", _constant_handler(_colours_css(), ".css")),
        web.get("/page/menu.json", menu_data),
        web.get("/page/opponents.json", _opponents),
        web.get("/page/qr.svg", _qr_code),
        web.get("/", index),
        # Every code gets the same page, so that a request does not reveal which rooms exist.
        web.get("/{code:[A-Za-z0-9]{3,12}}", index),
    ]


_cards = cache(menu.game_cards)


def _constant_handler(text: str, suffix: str) -> Handler:
    async def answer(request: web.Request) -> web.Response:
        return web.Response(text=text, content_type=_CONTENT_TYPES[suffix])

    return answer


def _colours_css() -> str:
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
        return web.json_response(GameRefused(sentence(error.message)), dumps=encode)


async def _qr_code(request: web.Request) -> web.Response:
    picture, code = io.BytesIO(), normalise_code(request.query.get("code", ""))[:12]
    symbol = segno.make_qr(f"http://{request.host[:100]}/{code}")
    symbol.save(picture, kind="svg", light="white", border=3, omitsize=True)
    return web.Response(body=picture.getvalue(), content_type=_CONTENT_TYPES[".svg"])
