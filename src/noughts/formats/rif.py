"""Reads RenjuNet's database, a piece at a time, so that its size does not matter.

It is XML. Tables of rules, players and tournaments come first, and each game refers to them by id:

    <game id="1" tournament="1" rule="1" black="1" white="2" bresult="1"><move>h8 h9</move></game>

`black` and `white` are the players who had those colours once the opening was over.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from xml.parsers import expat

from noughts.formats.decoding import text_pieces
from noughts.formats.errors import FormatError, error_at, game_place, line_place, result_or_error
from noughts.formats.record_builder import RecordBuilder, five_in_a_row
from noughts.formats.source import Source
from noughts.i18n import Message, quoted
from noughts.match import Ending, Record, cleaned_name
from noughts.rules import Game, game_for

LONGEST_ELEMENT = 1_000_000
DEEPEST_NESTING = 20
MOST_TABLE_ROWS = 500_000

_SIDE = 15
_PASSES = "--", "-", "pass"
_LONGEST_KEY = 20
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w-]{1,30})""")
_START = re.compile(r"<[?!a-zA-Z]")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_ENDINGS = {
    "1": Ending("stated", "X"),
    "0": Ending("stated", "O"),
    "0.5": Ending("stated", None),
    "": None,
}


@dataclass
class _GameElement:
    line: int
    attributes: dict[str, str]
    moves: str = ""


def read(source: Source) -> Iterator[Record | FormatError]:
    """If the XML breaks off, the games before that place are still given."""
    database = _Database(source.options.game)
    declared = _DECLARED_ENCODING.search(source.peek(200))
    try:
        for piece in text_pieces(source.file, declared[1].decode() if declared else ""):
            source.report_position()
            database.feed(piece)
            yield from database.take_games()
        database.feed("", is_last=True)
    except FormatError as error:
        yield from database.take_games()
        yield error
    yield from database.take_games()


class _Database:
    """Is fed the text, and holds the tables and the games that have not been taken yet."""

    def __init__(self, given: Game | None) -> None:
        self._given = given
        self._parser = expat.ParserCreate("utf-8")
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._open_element
        self._parser.EndElementHandler = self._close_element
        self._parser.CharacterDataHandler = self._add_text
        self._parser.StartDoctypeDeclHandler = self._refuse_declarations
        # With this, an entity that XML does not define, such as &nbsp;, is skipped.
        self._parser.UseForeignDTD(True)
        self._has_begun = False
        self._characters_in_element = 0
        self._open_tags: list[str] = []
        self._tables: dict[str, dict[str, str]] = {"rule": {}, "player": {}, "tournament": {}}
        """By id: a rule's name, a player's name, and a tournament's date."""
        self._game: _GameElement | None = None
        self._finished_games: list[_GameElement] = []

    def feed(self, text: str, *, is_last: bool = False) -> None:
        if not self._has_begun and (start := _START.search(text)):
            text, self._has_begun = text[start.start() :], True
        self._characters_in_element += len(text)
        try:
            self._parser.Parse(_CONTROL_CHARACTERS.sub(" ", text), is_last)
        except expat.ExpatError as error:
            raise self._error_here(
                Message(
                    "rif-syntax",
                    "the XML is broken or cut off ({detail}), so nothing after that was read",
                    detail=expat.ErrorString(error.code),
                )
            ) from None
        if self._characters_in_element > LONGEST_ELEMENT:
            raise self._error_here(
                Message("rif-element-too-long", "an element is longer than the limit of 1 MB")
            )

    def take_games(self) -> Iterator[Record | FormatError]:
        games, self._finished_games = self._finished_games, []
        for game in games:
            number = game.attributes.get("id", "")
            is_plain = number.isdecimal() and len(number) <= _LONGEST_KEY
            place = game_place(number) if is_plain else line_place(game.line)
            yield result_or_error(place, partial(self._record, game))

    # The parser's handlers

    def _open_element(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._open_tags and tag != "database":
            raise FormatError(Message("other-xml", "it is XML, but not RenjuNet's database"))
        self._open_tags.append(tag)
        if len(self._open_tags) > DEEPEST_NESTING:
            raise self._error_here(
                Message(
                    "rif-too-deep", "its elements are nested over {most} deep", most=DEEPEST_NESTING
                )
            )
        if tag == "game":
            self._game = _GameElement(self._parser.CurrentLineNumber, attributes)
        elif (table := self._tables.get(tag)) is not None:
            if len(table) == MOST_TABLE_ROWS:
                raise self._error_here(
                    Message("rif-table-too-long", "a table has over {most:,} rows", most=len(table))
                )
            table[attributes.get("id", "")[:_LONGEST_KEY]] = _table_value(tag, attributes)

    def _close_element(self, tag: str) -> None:
        self._open_tags.pop()
        if tag == "game" and self._game:
            self._finished_games.append(self._game)
            self._game = None
        if self._game is None:
            self._characters_in_element = 0

    def _add_text(self, text: str) -> None:
        if self._game and self._open_tags[-1] == "move":
            self._game.moves += text

    def _refuse_declarations(
        self, name: str, system: str | None, public: str | None, has_declarations: bool
    ) -> None:
        """Entities that are declared in terms of each other can expand without limit."""
        if has_declarations:
            raise self._error_here(
                Message("rif-declarations", "its DOCTYPE has declarations, which are not read")
            )

    def _error_here(self, cause: Message) -> FormatError:
        return error_at(line_place(self._parser.CurrentLineNumber), cause)

    # Games

    def _record(self, element: _GameElement) -> Record:
        def look_up(table: str, attribute: str) -> str:
            return self._tables[table].get(element.attributes.get(attribute, ""), "")

        result = element.attributes.get("bresult", "").strip()
        if result not in _ENDINGS:
            raise FormatError(
                Message("rif-bad-result", "bresult {text} is not 1, 0 or 0.5", text=quoted(result))
            )
        game = self._given or _game_of_rule(look_up("rule", "rule"))
        builder = RecordBuilder(five_in_a_row(game, _SIDE, _SIDE))
        builder.play_all(_without_final_passes(element.moves.lower().split()))
        names = look_up("player", "black"), look_up("player", "white")
        # With the round, two games of one tournament stay apart even if they went the same way.
        occasion = f"{look_up('tournament', 'tournament')} {element.attributes.get('round', '')}"
        return builder.record(names, _ENDINGS[result], occasion if occasion[0] != " " else "")


def _table_value(tag: str, attributes: dict[str, str]) -> str:
    if tag != "tournament":
        return cleaned_name(f"{attributes.get('name', '')} {attributes.get('surname', '')}")
    start = attributes.get("start", "")
    if start.strip("0-"):
        return start[:_LONGEST_KEY]
    return f"{attributes.get('year', '')}-{attributes.get('month', '')}"[:_LONGEST_KEY]


def _game_of_rule(name: str) -> Game:
    """Most rules are ways to open a game of Renju. RenjuNet's Gomoku is exactly five."""
    return game_for("gomoku-exact" if "gomoku" in name.lower() else "renju")


def _without_final_passes(moves: list[str]) -> list[str]:
    while moves and moves[-1] in _PASSES:
        moves.pop()
    if any(word in moves for word in _PASSES):
        raise FormatError(Message("turn-passed", "a player passes, which Noughts cannot record"))
    return moves
