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


def side_by_side(pictures: Sequence[str], across: int = 5) -> str:
    """Pictures of one height, each numbered."""
    rows = []
    for start in range(0, len(pictures), across):
        some = [picture.splitlines() for picture in pictures[start : start + across]]
        rows.append(
            table([f" Move {start + n + 1}   " for n in range(len(some))], zip(*some, strict=True))
        )
    return "\n\n".join(rows)
