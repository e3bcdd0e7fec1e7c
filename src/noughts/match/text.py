"""The text that players choose for themselves."""

import unicodedata

from noughts.rules import NoughtsError, quoted

_MOST_MARK_CODE_POINTS = 16  # the longest emoji has ten


def split_marks(text: str) -> list[str]:
    """Characters as a reader counts them: a letter with its accents, or a whole emoji, is one."""
    if text.isascii():
        return list(text)
    import regex  # slow to load, and most marks are X and O

    return regex.findall(r"\X", unicodedata.normalize("NFC", text))


def check_marks(marks: list[str]) -> tuple[str, str]:
    """Two marks that can be told apart on a board, or an error that says why these cannot."""
    for mark in marks:
        _check_mark(mark)
    if len(marks) != 2:
        raise NoughtsError(f"give two marks, one for each player, as in XO; that is {len(marks)}")
    first, second = (unicodedata.normalize("NFC", mark) for mark in marks)
    if _look_of(first) == _look_of(second):
        raise NoughtsError(f"both players would have the same mark, {first}: they must differ")
    return first, second


def _check_mark(mark: str) -> None:
    if not mark or not _visible(mark[0]):
        raise NoughtsError("a mark cannot be blank: choose a character that can be seen")
    if len(mark) > _MOST_MARK_CODE_POINTS or len(split_marks(mark)) > 1:
        raise NoughtsError(f"a mark is one character, and {quoted(mark)} is more")
    if mark[0].isdigit():
        raise NoughtsError(f"a mark cannot be a digit: {mark} would look like a free cell")


def _visible(character: str) -> bool:
    if character.isascii():
        return character.isprintable() and character != " "
    import regex

    # Python's own tables lag behind Unicode, and would refuse the newest emoji.
    blank = r"[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]"
    return not regex.match(blank, character)


def _look_of(mark: str) -> str:
    return "".join(filter(lambda c: c not in "\u200c\u200d\ufe0e\ufe0f", mark))
