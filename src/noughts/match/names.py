"""The text that players choose for themselves."""

import unicodedata

from noughts.i18n import NoughtsError, quoted

LONGEST_NAME = 32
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


def check_name(name: str) -> str:
    """A name in the form that it is kept in, or an error that says why it will not do."""
    name = unicodedata.normalize("NFC", name.strip())
    if len(name) > LONGEST_NAME:
        raise NoughtsError(f"a name has at most {LONGEST_NAME} characters")
    if not any(map(_visible, name)):
        raise NoughtsError("a name cannot be blank")
    if not all(map(_harmless, name)):
        raise NoughtsError(f"a name cannot hold control characters, as {quoted(name)} does")
    return " ".join(name.split())


def cleaned_name(text: str) -> str:
    """The nearest thing to `text` that is a name, for one that nobody is there to correct."""
    kept = without_controls(" ".join(text[: 8 * LONGEST_NAME].split()))
    name = " ".join(unicodedata.normalize("NFC", kept).strip()[:LONGEST_NAME].split())
    return name if any(map(_visible, name)) else ""


def name_key(name: str) -> str:
    """The same for names that differ only in case or Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return _look_of(" ".join(folded.split()))


def _harmless(character: str) -> bool:
    """Joiners are allowed, because Persian, Indic scripts and emoji need them."""
    category = unicodedata.category(character)
    return character in "\u200c\u200d" or category not in ("Cc", "Cf", "Cs", "Zl", "Zp")


def without_controls(text: str) -> str:
    """Without the characters that could act on a terminal, or reorder the text round them."""
    return text if text.isprintable() else "".join(filter(_harmless, text))
