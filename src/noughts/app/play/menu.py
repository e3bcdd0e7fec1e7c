"""What the window and the browser page offer before a game, as plain data."""

from typing import TypedDict

from noughts.match import Scene, scene_of
from noughts.players import BOTS, DEFAULT, LEVELS
from noughts.rules import FEATURED, Game, game_for

# For each featured game: the moves of its picture, and its rules in full.
_GUIDE = {
    "3x3": (
        "5 2 1 9 7 4 3",
        "Take turns to mark a free cell. Three in a row wins: across, down or on a diagonal. "
        "A full board with no line is a draw.",
    ),
    "4x4": (
        "6 7 11 10 1 4 13 3 16",
        "The same game with more room, and a line must have four marks. "
        "You can choose any size up to 26x26, with lines of three to six.",
    ),
    "misere": (
        "5 1 9 2 4 7 8 3",
        "Tic-tac-toe backwards: whoever makes three in a row loses. "
        "Leave your opponent with nowhere safe to go.",
    ),
    "ultimate": (
        "55 51 15 53 35 57 75 52 24 49 96 64 41 19",
        "Nine small boards make one large one. Three in a row takes a small board, and three "
        "boards in a row win. The cell that you take sends your opponent to the matching board. "
        "If that one is won or full, they may play in any open board.",
    ),
    "qubic": (
        "1a4 1d4 2b3 2a1 3c2 4b3 4d1",
        "The four layers are a cube. Four in a row wins, on one layer or straight through all "
        "four: down a pillar, up a staircase, or from corner to corner.",
    ),
    "gomoku": (
        "h8 h9 i9 g7 g9 i7 h7 j10 i8 g8 g6 f7 j9 f5 k10",
        "Five or more in a row wins. Three with both ends open must be blocked at once. "
        "In the exact form, a line of six does not count.",
    ),
}


class Card(TypedDict):
    key: str
    title: str
    rule: str
    about: str
    picture: Scene


class OpponentChoice(TypedDict):
    key: str
    name: str
    about: str


class Opponents(TypedDict):
    levels: list[OpponentChoice]
    bots: list[OpponentChoice]
    default: str


def cards() -> list[Card]:
    return [_card(game_for(key), *_GUIDE[key]) for key in FEATURED]


def _card(game: Game, moves: str, about: str) -> Card:
    picture = scene_of(game.start.play(*moves.split()))
    return Card(
        key=game.key, title=str(game.title), rule=str(game.rule), about=about, picture=picture
    )


def opponents(game: Game) -> Opponents:
    levels, bots = (
        [
            OpponentChoice(key=o.key, name=o.name(game), about=o.about(game))
            for o in group
            if not o.why_unavailable(game)
        ]
        for group in (LEVELS, BOTS)
    )
    return Opponents(levels=levels, bots=bots, default=DEFAULT.key)
