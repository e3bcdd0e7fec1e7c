"""A server is another person's program, so what it sends is checked before it is drawn."""

import types
from typing import Any, Literal, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from noughts.match import GameView, Record, board_of, without_controls
from noughts.net.protocol import NetworkError


def checked_view(view: object, record: Record) -> GameView:
    """With no key that we do not know, and no text that could act on a terminal."""
    clean = cast(GameView, _checked(view, GameView))
    sides = sorted(seat["side"] for seat in clean["seats"])
    indexes = {clean["turn"], clean["winner"], *(seat["colour"] for seat in clean["seats"])}
    agrees = (clean["game"], clean["moves"]) == (record.game.key, record.move_names)
    if sides != ["O", "X"] or not indexes <= {None, 0, 1} or not agrees:
        raise NetworkError("its view of the game makes no sense")
    if (hint := clean["hint"]) and not all(
        0 <= cell < record.game.size for cells in (hint["cells"], *hint["lines"]) for cell in cells
    ):
        raise NetworkError("its hint is off the board")
    clean["board"] = board_of(record.state(), over=bool(record.ending))
    return clean


def _checked(value: Any, kind: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, types.UnionType):  # all of ours are something or None
        return None if value is None else _checked(value, arguments[0])
    if is_typeddict(kind) and isinstance(value, dict):
        return {key: _checked(value.get(key), part) for key, part in get_type_hints(kind).items()}
    if origin is dict and isinstance(value, dict):
        return {without_controls(key): _checked(item, arguments[1]) for key, item in value.items()}
    if origin is list and isinstance(value, list):
        if get_origin(arguments[0]) is Literal:  # a newer server may know more actions
            return [item for item in value if item in get_args(arguments[0])]
        return [_checked(item, arguments[0]) for item in value]
    if (origin is Literal and value in arguments) or type(value) is kind:
        return without_controls(value) if isinstance(value, str) else value
    raise NetworkError("its view of the game has the wrong shape")
