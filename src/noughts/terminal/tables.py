"""Tables of text, aligned whatever script they hold."""

from collections.abc import Iterable, Sequence

from noughts.terminal.canvas import width_of


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A column whose heading starts with > is aligned to the right."""
    cells = [[heading.lstrip(">") for heading in headings], *([*map(str, row)] for row in rows)]
    widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]

    def padded(text: str, heading: str, width: int) -> str:
        space = " " * (width - width_of(text))
        return space + text if heading.startswith(">") else text + space

    return "\n".join("  ".join(map(padded, row, headings, widths)).rstrip() for row in cells)
