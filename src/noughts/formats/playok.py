"""Reads PlayOK's Gomoku records: tags as in PGN, and then numbered moves in two columns.

Each column belongs to one player, whom the tags call Black and White whatever colours the opening
gives them. So a turn may also be a choice of colour, or `--` for a turn with nothing in it:

    1. h8 i9 2. g7 white 3. -- f6 4. h7 i7 1-0
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from noughts.formats.decoding import numbered_lines
from noughts.formats.errors import FormatError, errors_at, game_place, line_place, result_or_error
from noughts.formats.record_builder import RecordBuilder, five_in_a_row
from noughts.formats.source import Source
from noughts.formats.title_lines import is_title
from noughts.i18n import Message, quoted
from noughts.match import Ending, Record, Swap2
from noughts.match.swap2 import FIRST_STONES, MOST_STONES
from noughts.rules import Game, normalise

_TAG = re.compile(r'\[(\w{1,40})\s+["“”]((?:[^"“”\\]|\\.){0,1000})["“”]\s*\]')
_GOMOKU_TYPE = re.compile(r"61(?:\s*,\s*([0-9]{1,4}).*)?")
_WORD = re.compile(r"[0-9]{1,4}\.|[^\s,;]+")
_COLOURS = "black", "white"
_EMPTY_TURNS = "--", "–", "—"
_WINNING_COLUMNS = {"1-0": 0, "0-1": 1, "1/2-1/2": None}
_NO_RESULT = "*"


@dataclass
class _GameText:
    tags: dict[str, str] = field(default_factory=dict)
    """By their names in lower case."""
    lines: list[tuple[int, str]] = field(default_factory=list)


def read(source: Source) -> Iterator[Record | FormatError]:
    games = _split_games(numbered_lines(source.read_whole()))
    if source.options.game is None and not any("gametype" in game.tags for game in games):
        raise FormatError(
            Message(
                "pgn",
                "it is PGN, of which Noughts reads only PlayOK's Gomoku records."
                " If its moves are cells such as h8, name the game",
            )
        )
    for number, game in enumerate(games, 1):
        source.report_progress(number / len(games))
        yield result_or_error(game_place(number), partial(_record, game, source.options.game))


def _split_games(lines: list[tuple[int, str]]) -> list[_GameText]:
    games = [_GameText()]
    for number, line in lines:
        tags = {name.lower(): value for name, value in _TAG.findall(line)}
        if tags and (games[-1].lines or tags.keys() & games[-1].tags.keys()):
            games.append(_GameText())
        games[-1].tags.update(tags)
        rest = normalise(_TAG.sub(" ", line)).strip(",;")
        if rest and (games[-1].tags or not is_title(rest)):
            games[-1].lines.append((number, rest))
    return games


def _record(text: _GameText, given: Game | None) -> Record:
    builder = RecordBuilder(_game(text.tags, given))
    results = {text.tags.get("result", _NO_RESULT)}
    turns, swapped, choice_ply = 0, False, None
    for number, line in text.lines:
        with errors_at(line_place(number)):
            for word in _WORD.findall(line):
                if word in (*_WINNING_COLUMNS, _NO_RESULT):
                    results.add(word)
                    continue
                if word.endswith(".") and word[:-1].isdecimal():
                    _check_turn_number(word, turns)
                    continue
                if word in _COLOURS:
                    swapped, choice_ply = _COLOURS.index(word) != turns % 2, builder.move_count
                elif word not in _EMPTY_TURNS:
                    is_in_other_column = builder.move_count % 2 != turns % 2
                    if builder.move_count == choice_ply:  # The next stone shows who has White.
                        swapped = is_in_other_column
                    elif builder.move_count >= MOST_STONES or choice_ply is not None:
                        _check_same_column(is_in_other_column, swapped)
                    builder.play(word)
                turns += 1
    first, second = (text.tags.get(colour, "").strip("?") for colour in _COLOURS)
    return builder.record(
        (second, first) if swapped else (first, second),
        _stated_ending(results - {_NO_RESULT, "?", ""}, swapped),
        f"{text.tags.get('date', '')} {text.tags.get('time', '')}",
        _opening(choice_ply, swapped),
    )


def _check_same_column(is_in_other_column: bool, swapped: bool) -> None:
    """Once the colours are settled, each stays in its column."""
    if is_in_other_column != swapped:
        raise FormatError(
            Message("turn-out-of-order", "a player moves twice in a row, or a turn is missing")
        )


def _opening(choice_ply: int | None, swapped: bool) -> Swap2 | None:
    """A choice of colour at any other ply is no Swap2, and then only its outcome is kept."""
    if choice_ply == FIRST_STONES:
        return Swap2().after("X" if swapped else "O")
    if choice_ply == MOST_STONES:
        return Swap2().after("more").after("O" if swapped else "X")
    return None


def _game(tags: dict[str, str], given: Game | None) -> Game:
    """On PlayOK, only exactly five wins."""
    if given and "gametype" not in tags:
        return given
    kind = tags.get("gametype", "")
    if gomoku := _GOMOKU_TYPE.fullmatch(kind.strip()):
        side = int(gomoku[1] or 15)
        return five_in_a_row(given, side, side, exact=True)
    raise FormatError(
        Message(
            "playok-other-game", "GameType {kind} is not Gomoku, which is 61", kind=quoted(kind)
        )
    )


def _check_turn_number(word: str, turns: int) -> None:
    if turns % 2 == 1 or int(word[:-1]) != turns // 2 + 1:
        raise FormatError(
            Message(
                "turn-missing", "the moves before {word} do not add up to it", word=quoted(word)
            )
        )


def _stated_ending(results: set[str], swapped: bool) -> Ending | None:
    """PlayOK does not say whether the loser resigned or ran out of time."""
    if not results:
        return None
    if len(results) > 1 or not results <= _WINNING_COLUMNS.keys():
        raise FormatError(
            Message("pgn-bad-result", "it must give one result: 1-0, 0-1, 1/2-1/2 or *")
        )
    column = _WINNING_COLUMNS[results.pop()]
    if column is None:
        return Ending("stated", None)
    x_column = 1 if swapped else 0
    return Ending("stated", "X" if column == x_column else "O")
