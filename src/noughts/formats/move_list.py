"""A bare list of moves, with the titles, numbers and results that people put round one."""

import re
from collections.abc import Iterator

from noughts.formats.decoding import FormatError, decoded, line_place, numbered_lines
from noughts.formats.record_builder import RecordBuilder
from noughts.i18n import Message, quoted
from noughts.match import Record
from noughts.rules import Game, normalise

_RESULT = re.compile(r"(^|\s)(1-0|0-1|1/2-1/2|\*|\.)\s*$|\.$")
_LABEL = re.compile(r"(?<![a-z0-9])([0-9]{1,4})\s?[.):]+")
_PUNCTUATION = str.maketrans(dict.fromkeys("-–\"'[]", " "))


def read(data: bytes, game: Game | None) -> list[Record]:
    if game is None:
        raise FormatError(
            Message(
                "list-needs-game",
                "a bare list of moves does not say its game: name it with --game,"
                " or in the window's field for it",
            )
        )
    lines = [(n, normalise(line.partition("#")[0])) for n, line in numbered_lines(decoded(data))]
    lines = [(number, line) for number, line in lines if line]
    while len(lines) > 1 and _is_title(game, lines[0][1]):
        del lines[0]
    if lines:
        lines[-1] = lines[-1][0], _RESULT.sub("", lines[-1][1])

    builder = RecordBuilder(game)
    for number, line in lines:
        for word, is_label in _words(game, line):
            ply = builder.state.mark_count
            if not is_label:
                builder.play(word, line_place(number))
            elif int(word) not in (ply + 1, ply // 2 + 1):  # by move, or by pair of moves
                raise FormatError(
                    Message(
                        "wrong-move-number",
                        "line {line}: {word} is not the number of move {number}",
                        line=number,
                        word=quoted(word),
                        number=ply + 1,
                    )
                )
    if not builder.state.mark_count:
        raise FormatError(Message("no-moves", "there are no moves in it"))
    return [builder.record()]


def _words(game: Game, line: str) -> Iterator[tuple[str, bool]]:
    """Each word, and whether it numbers a move. Where no cell is a number, no stop is needed."""
    numbered = game.cell_names[0].isdigit()
    for index, part in enumerate(_LABEL.split(line.translate(_PUNCTUATION))):
        for word in [part] if index % 2 else game.split_moves(part):
            bare_number = not numbered and re.fullmatch("[0-9]{1,4}", word)
            yield word, bool(index % 2 or bare_number)


def _is_title(game: Game, line: str) -> bool:
    """Words, perhaps with a number such as a round's. Never a line with a real move in it."""
    words = game.split_moves(line.replace(":", " "))
    moves = [word for word in words if word in game.cells_by_name]
    if not re.search(r"[^\W\d_]{2}", line) or (words and words[0] in moves):
        return False
    return all(map(str.isdigit, moves)) and 2 * len(moves) <= len(words)
