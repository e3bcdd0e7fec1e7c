"""Reads the stones that an SGF game is set up with, before its first move."""

import re

from noughts.formats.errors import FormatError
from noughts.formats.grid import name_at
from noughts.formats.sgf.properties import COORDINATES, LAST_MOVE, OWN_RULES_PREFIX, SIDES_BY_COLOUR
from noughts.formats.sgf.syntax import Node
from noughts.i18n import Message, quoted
from noughts.rules import Game, Side, State, set_up_by_name

SET_UP_PROPERTIES = "AB", "AW", "AE"

_POINT_OR_RECTANGLE = re.compile("([a-z])([a-z])(?::([a-z])([a-z]))?")


def set_up_position(game: Game, nodes: list[Node], first_colour: str) -> State | None:
    """None if these nodes set nothing up. `first_colour` made the first move, if there is one."""
    owners: dict[str, str] = {}  # In the file's order, which some games take for the marks' age.
    stated_turn, last_move = "", None
    for node in nodes:
        stated_turn = node.text("PL").upper()[:1] or stated_turn
        if node.text("RU").startswith(OWN_RULES_PREFIX):
            last_move = next(iter(_cells(game, node, LAST_MOVE)), None)
        for name in SET_UP_PROPERTIES:
            for cell in _cells(game, node, name):
                owners[cell] = name
    if not owners and stated_turn != "W":
        return None
    x, o = ([cell for cell in owners if owners[cell] == name] for name in ("AB", "AW"))
    turn: Side | None = SIDES_BY_COLOUR.get(first_colour or stated_turn)
    return set_up_by_name(game, x, o, turn or ("O" if len(x) > len(o) else "X"), last_move)


def bad_point(point: str) -> FormatError:
    return FormatError(
        Message("sgf-bad-point", "{point} is not a point such as hh", point=quoted(point))
    )


def _cells(game: Game, node: Node, name: str) -> list[str]:
    """A value such as aa:cc is the rectangle with those corners."""
    cells = []
    for value in dict.fromkeys(filter(None, node.texts(name))):
        if not (found := _POINT_OR_RECTANGLE.fullmatch(value.lower())):
            raise bad_point(value)
        corners = found[1], found[2], found[3] or found[1], found[4] or found[2]
        left, top, right, bottom = map(COORDINATES.index, corners)
        if left > right or top > bottom:
            raise bad_point(value)
        rows, columns = range(top, bottom + 1), range(left, right + 1)
        cells += [name_at(game, column, row) for row in rows for column in columns]
        if len(cells) > game.size:
            raise FormatError(
                Message("sgf-overfull", "it sets up more stones than there are cells")
            )
    return cells
