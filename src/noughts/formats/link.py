"""Reads a link that carries a game's moves, as Gomoku Calculator's and PlayOK's do."""

import re
from urllib.parse import unquote

from noughts.formats.decoding import numbered_lines
from noughts.formats.errors import FormatError, error_at, line_place
from noughts.formats.record_builder import RecordBuilder
from noughts.formats.title_lines import is_title
from noughts.i18n import Message, quoted
from noughts.match import Record
from noughts.rules import Game, game_for

_LINK = re.compile(r"https?://[^\s\"<>]+", re.IGNORECASE)
# The moves end the link, but for a number that says which of them the site is to show.
_MOVES = re.compile(r"(?:#/?|[?&]\w{1,20}=(?:gm\+)?)((?:[a-z][0-9]{1,2},?)++)/?(?:#[0-9]+)?\.?$")


def read(data: bytes, game: Game | None) -> Record:
    """A link states no rules, so by default it is `gomoku`."""
    moves = None
    for number, line in numbered_lines(data):
        link = _LINK.search(line)
        rest = _LINK.sub(" ", line).strip(' \t"<>,;')
        if link and moves is not None:
            cause = Message("second-link", "a second link begins: give them one at a time")
            raise error_at(line_place(number), cause)
        if rest and not rest.startswith("#") and not is_title(rest):
            cause = Message(
                "beside-link", "{text} might be a move, but is outside the link", text=quoted(rest)
            )
            raise error_at(line_place(number), cause)
        if link:
            moves = _MOVES.search(unquote(link[0]).lower()) or ""
    if not moves:
        raise FormatError(
            Message(
                "link-without-moves",
                "the link holds no moves, and Noughts downloads nothing:"
                " save the game from its page, and give that file",
            )
        )
    builder = RecordBuilder(game := game or game_for("gomoku"))
    builder.play_all(game.split_moves(moves[1]))
    return builder.record()


def carries_moves(text: str) -> bool:
    """Whether some link in the text does."""
    return any(_MOVES.search(unquote(link).lower()) for link in _LINK.findall(text))
