"""Reads RenjuNet's database, a piece at a time, so that its size does not matter.

It is XML. Tables of rules, players and tournaments come first, and each game refers to them by id:

    <game id="1" tournament="1" rule="1" black="1" white="2" bresult="1"><move>h8 h9</move></game>

`black` and `white` are the players who had those colours once the opening was over. An XML parser
stops at the first fault, so each game is cut out of the text and parsed by itself.
"""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree import ElementTree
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
_FIRST_TAG = re.compile(r"<[?!a-zA-Z]")
_GAME_OR_COMMENT = re.compile(r"<game(?=[\s>])|<!--")
_END_OF_COMMENT = re.compile("-->")
_END_OF_EMPTY_GAME = re.compile(r"[^<>]*/>")
_END_OF_GAME = re.compile(r"</game\s*>|(?=<game[\s>]|</games>)")
_GAME_ID = re.compile(r"""<game\s+id=["']([0-9]{1,20})["']""")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);|#?\w{0,8}\Z)")
_TOO_LONG = Message("rif-element-too-long", "an element is longer than the limit of 1 MB")
_ENDINGS = {
    "1": Ending("stated", "X"),
    "0": Ending("stated", "O"),
    "0.5": Ending("stated", None),
    "": None,
}


def read(source: Source) -> Iterator[Record | FormatError]:
    """A fault outside the games is raised, and ends the reading."""
    tables, line = _Tables(), 1
    for text, is_game in _parts(source):
        line_breaks = text.count("\n")
        if is_game:
            game_id = _GAME_ID.match(text)
            place = game_place(game_id[1]) if game_id else line_place(line)
            yield result_or_error(place, partial(_record, text, tables, source.options.game))
        tables.feed("\n" * line_breaks if is_game else text)
        line += line_breaks
    tables.feed("", is_last=True)


def _parts(source: Source) -> Iterator[tuple[str, bool]]:
    """The whole text, in parts, each with whether it is a game."""
    declared = _DECLARED_ENCODING.search(source.peek(200))
    text = ""
    for piece in text_pieces(source.file, declared[1].decode() if declared else ""):
        source.report_position()
        text += _BARE_AMPERSAND.sub("&amp;", _CONTROL_CHARACTER.sub(" ", piece))
        done = 0
        while (start := _GAME_OR_COMMENT.search(text, done)) and (end := _end_of(start)):
            yield text[done : start.start()], False
            yield text[start.start() : end.end()], start[0] == "<game"
            done = end.end()
        # What is kept for the next piece is an unfinished game, or a tag that might start one.
        kept = start.start() if start else text.rfind("<", done)
        if kept < 0:
            kept = len(text)
        yield text[done:kept], False
        text = text[kept:]
        if len(text) > LONGEST_ELEMENT:
            raise FormatError(_TOO_LONG)
    yield text, text.startswith("<game ")


def _end_of(start: re.Match[str]) -> re.Match[str] | None:
    text, position = start.string, start.end()
    if start[0] == "<!--":
        return _END_OF_COMMENT.search(text, position)
    return _END_OF_EMPTY_GAME.match(text, position) or _END_OF_GAME.search(text, position)


class _Tables:
    """Is fed all the text that is outside the games."""

    def __init__(self) -> None:
        self._parser = expat.ParserCreate("utf-8")
        self._parser.StartElementHandler = self._open_element
        self._parser.EndElementHandler = self._close_element
        self._parser.StartDoctypeDeclHandler = self._refuse_declarations
        self._has_begun = False
        self._lines_skipped = self._depth = 0
        self._tables: dict[str, dict[str, str]] = {"rule": {}, "player": {}, "tournament": {}}

    def look_up(self, table: str, key: str) -> str:
        """A rule's name, a player's name or a tournament's date; empty for an unknown id."""
        return self._tables[table].get(key, "")

    def feed(self, text: str, *, is_last: bool = False) -> None:
        if not self._has_begun:  # XML allows nothing before its declaration, not even a blank line.
            first_tag = _FIRST_TAG.search(text)
            skipped = first_tag.start() if first_tag else len(text)
            self._lines_skipped += text.count("\n", 0, skipped)
            text, self._has_begun = text[skipped:], first_tag is not None
        try:
            self._parser.Parse(text, is_last)
        except expat.ExpatError as error:
            cause = Message(
                "rif-stopped", "{fault}, so nothing more was read", fault=_broken(error.code)
            )
            raise self._error_here(cause) from None

    def _open_element(self, tag: str, attributes: dict[str, str]) -> None:
        if self._depth == 0 and tag != "database":
            raise FormatError(Message("other-xml", "it is XML, but not RenjuNet's database"))
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise self._error_here(
                Message(
                    "rif-too-deep", "its elements are nested over {most} deep", most=DEEPEST_NESTING
                )
            )
        if (table := self._tables.get(tag)) is not None:
            if len(table) == MOST_TABLE_ROWS:
                raise self._error_here(
                    Message("rif-table-too-long", "a table has over {most:,} rows", most=len(table))
                )
            table[attributes.get("id", "")[:_LONGEST_KEY]] = _table_value(tag, attributes)
        elif tag == "move":
            raise self._error_here(Message("rif-stray-moves", "these moves are outside every game"))

    def _close_element(self, tag: str) -> None:
        self._depth -= 1

    def _refuse_declarations(
        self, name: str, system: str | None, public: str | None, has_declarations: bool
    ) -> None:
        """Entities that are declared in terms of each other can expand without limit."""
        if has_declarations:
            raise self._error_here(
                Message("rif-declarations", "its DOCTYPE has declarations, which are not read")
            )

    def _error_here(self, cause: Message) -> FormatError:
        return error_at(line_place(self._lines_skipped + self._parser.CurrentLineNumber), cause)


def _broken(code: int) -> Message:
    return Message(
        "rif-syntax", "the XML is broken or cut off ({detail})", detail=expat.ErrorString(code)
    )


def _table_value(tag: str, attributes: dict[str, str]) -> str:
    if tag != "tournament":
        return cleaned_name(f"{attributes.get('name', '')} {attributes.get('surname', '')}")
    start = attributes.get("start", "")
    if start.strip("0-"):
        return start[:_LONGEST_KEY]
    return f"{attributes.get('year', '')}-{attributes.get('month', '')}"[:_LONGEST_KEY]


def _record(text: str, tables: _Tables, given: Game | None) -> Record:
    try:
        element = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise FormatError(_broken(error.code)) from None
    result = element.get("bresult", "").strip()
    if result not in _ENDINGS:
        raise FormatError(
            Message("rif-bad-result", "bresult {text} is not 1, 0 or 0.5", text=quoted(result))
        )
    game = given or _game_of_rule(tables.look_up("rule", element.get("rule", "")))
    builder = RecordBuilder(five_in_a_row(game, _SIDE, _SIDE))
    moves = " ".join(part for move in element.iter("move") for part in move.itertext())
    builder.play_all(_without_final_passes(moves.lower().split()))
    black, white = (tables.look_up("player", element.get(side, "")) for side in ("black", "white"))
    # The round goes into the uid with the date, so two games that went the same way stay apart.
    date = tables.look_up("tournament", element.get("tournament", ""))
    return builder.record((black, white), _ENDINGS[result], f"{date}, {element.get('round', '')}")


def _game_of_rule(name: str) -> Game:
    """Most rules are ways to open a game of Renju. RenjuNet's Gomoku is exactly five."""
    return game_for("gomoku-exact" if "gomoku" in name.lower() else "renju")


def _without_final_passes(moves: list[str]) -> list[str]:
    while moves and moves[-1] in _PASSES:
        moves.pop()
    if any(word in moves for word in _PASSES):
        raise FormatError(Message("turn-passed", "a player passes, which Noughts cannot record"))
    return moves
