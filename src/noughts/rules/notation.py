"""A position as one line of text, such as `3x3 x=1,9 o=5 turn=O last=9`.

The game's key comes first. The fields after it may come in any order, and each may be left out.
Where the order of marks matters, each side's are listed oldest first.
Records store this text, so its meaning is fixed.
"""

from noughts.i18n import Message, quoted
from noughts.rules.errors import SetupError
from noughts.rules.game import Game, normalise
from noughts.rules.registry import game_for
from noughts.rules.set_up import set_up_by_name
from noughts.rules.state import SIDES, State

_FIELDS = "x", "o", "turn", "last"


def format_state(state: State) -> str:
    names, words = state.game.cell_names, [state.game.key]
    for side in SIDES:
        if cells := state.marks_in_order(side):
            words.append(f"{side.lower()}={','.join(names[cell] for cell in cells)}")
    words.append(f"turn={state.turn}")
    if state.last_move is not None:
        words.append(f"last={names[state.last_move]}")
    return " ".join(words)


def parse_state(text: str) -> State:
    key, *words = normalise(text).split(" ")
    game, fields = game_for(key), dict[str, str]()
    for word in words:
        name, equals, value = word.partition("=")
        if name not in _FIELDS or not equals:
            raise SetupError(
                Message(
                    "no-such-field",
                    "{word} is no part of a position: write one as in 3x3 x=1,9 o=5 turn=O",
                    word=quoted(word),
                )
            )
        if name in fields:
            raise SetupError(Message("field-given-twice", "{name}= is given twice", name=name))
        fields[name] = value
    x, o = fields.get("x", ""), fields.get("o", "")
    return set_up_by_name(game, x, o, fields.get("turn"), fields.get("last"))


def parse_state_of(game: Game, text: str) -> State:
    """`parse_state`, for text that may leave out the key if it is that of `game`."""
    return parse_state(f"{game.key} {text}" if starts_with_field(text) else text)


def starts_with_field(text: str) -> bool:
    return normalise(text).startswith(tuple(f"{name}=" for name in _FIELDS))
