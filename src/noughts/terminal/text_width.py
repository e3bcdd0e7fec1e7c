"""How many columns text takes up in a terminal."""

import textwrap
from collections.abc import Iterator

from noughts.match import split_characters

PAGE_WIDTH = 79
"""The most columns that running text may take."""

_FIRST_COMBINING_MARK = "\u0300"
_FIRST_LINE_DRAWING, _LAST_BLOCK = "\u2500", "\u259f"
_ELLIPSIS = ".."


def is_narrow(text: str) -> bool:
    """Whether every terminal gives each of these characters exactly one column."""
    return all(c < _FIRST_COMBINING_MARK or _FIRST_LINE_DRAWING <= c <= _LAST_BLOCK for c in text)


def character_widths(text: str) -> Iterator[tuple[str, int]]:
    """Each character as a reader sees it, which may be several code points, with its width."""
    if is_narrow(text):
        return ((character, 1) for character in text)
    from rich.cells import cell_len

    return ((character, max(1, cell_len(character))) for character in split_characters(text))


def width_of(text: str) -> int:
    return sum(width for _, width in character_widths(text))


def shortened(text: str, columns: int) -> str:
    if width_of(text) <= columns:
        return text
    kept, used = "", len(_ELLIPSIS)
    for character, width in character_widths(text):
        used += width
        if used > columns:
            break
        kept += character
    return kept + _ELLIPSIS


def paragraph(text: str) -> str:
    return textwrap.fill(text, PAGE_WIDTH)
