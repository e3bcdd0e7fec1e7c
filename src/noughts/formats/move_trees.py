"""Opens and saves a tree of moves, for the analysis board."""

import io
from pathlib import Path
from typing import NamedTuple

from noughts.formats.errors import FormatError, errors_naming
from noughts.formats.reading import only_game
from noughts.formats.recognition import Format, recognise
from noughts.formats.sgf.variations import add_variations
from noughts.formats.sgf.writer import format_tree
from noughts.formats.source import LARGEST_WHOLE_FILE, Origin, ReadOptions, Source
from noughts.formats.writing import replacing
from noughts.i18n import Message
from noughts.match.move_tree import MoveTree
from noughts.rules import Game, GameError, State, game_for, normalise
from noughts.rules.notation import parse_state_of, starts_with_field


class OpenedTree(NamedTuple):
    tree: MoveTree
    cut_count: int = 0
    """How many variations stop early, at a move that cannot be played."""


def read_tree(origin: Origin, named_game: Game | None, usual_game: Game) -> OpenedTree:
    """From a position's notation, or anything that holds one game. Raises NoughtsError.

    `named_game` settles the rules wherever they are left open. Without one, `usual_game` is that
    of a bare list of moves, and of a link if it is a game of five in a row.
    """
    name = str(origin) if isinstance(origin, Path) else ""
    with errors_naming(name):
        data = _contents(origin)
        if position := _position_in(data.decode(errors="replace"), named_game or usual_game):
            return OpenedTree(MoveTree(position))
        kind = _format_of(name, data)
    if kind is None or (kind == "link" and usual_game.layout.intersections):
        named_game = named_game or usual_game
    tree = MoveTree.of_record(only_game(origin, named_game))
    with errors_naming(name):
        return OpenedTree(tree, add_variations(tree, data) if kind == "sgf" else 0)


def save_tree(path: Path, tree: MoveTree) -> None:
    """As SGF. A file that is there already is replaced only once the new one is whole."""
    with errors_naming(str(path)):
        if path.suffix.lower() != ".sgf":
            raise FormatError(Message("not-sgf-name", "the name must end in .sgf"))
        with replacing(path) as file:
            file.write(format_tree(tree))


def _contents(origin: Origin) -> bytes:
    """No more than a format that is read in one piece may have."""
    if isinstance(origin, bytes):
        return origin
    with origin.open("rb") as file:
        return file.read(LARGEST_WHOLE_FILE)


def _format_of(name: str, data: bytes) -> Format | None:
    source = Source(name, io.BytesIO(data), len(data), ReadOptions(), lambda share: None)
    return recognise(source, chosen_by_user=True)


def _position_in(text: str, game: Game) -> State | None:
    """None if the text is not meant as a position. It may leave out the key of `game`."""
    key, _, fields = normalise(text).partition(" ")
    if starts_with_field(text) or starts_with_field(fields) or (not fields and _is_game(key)):
        return parse_state_of(game, text)
    return None


def _is_game(key: str) -> bool:
    try:
        game_for(key)
    except GameError:
        return False
    return True
