"""Draws a game's empty board as SVG, from its `Layout`. The stylesheet shows the marks."""

import math

from noughts.reports.markup import Html, element
from noughts.rules import Layout

_CELL = 10
_GAP = 4
_LABEL = 8
"""The room for coordinates, and for a layer's caption."""
_MOST_PANELS_ACROSS = 3
_CROSS = "M-3-3 3 3M3-3-3 3"


def empty_board(layout: Layout) -> Html:
    """Cells and panels come in the order of their numbers. Each cell's data is its centre."""
    across = layout.across if layout.across <= _MOST_PANELS_ACROSS else layout.across // 2
    left = _LABEL if layout.rows else 0
    top = _LABEL if layout.kind == "layers" else 0
    width, height = layout.width * _CELL, layout.height * _CELL
    step_x = left + width + _GAP
    step_y = top + height + (_LABEL if layout.columns else 0) + _GAP
    panels = [
        _panel(layout, number, left + number % across * step_x, top + number // across * step_y)
        for number in range(len(layout.panels))
    ]
    down = math.ceil(len(panels) / across)
    return element(
        "svg",
        *panels,
        element("path", class_="winning-line"),
        viewBox=f"{-_GAP / 2} {-_GAP / 2} {across * step_x} {down * step_y}",
        class_="board",
        role="img",
        style=f"--width: {across * step_x}",
    )


def _panel(layout: Layout, number: int, left: int, top: int) -> Html:
    size = layout.width * layout.height
    width, height = layout.width * _CELL, layout.height * _CELL
    parts = []
    for place in range(size):
        row, column = divmod(place, layout.width)
        centre = left + (column + 0.5) * _CELL, top + (row + 0.5) * _CELL
        parts.append(_cell(layout, number * size + place, *centre))
    for column, name in enumerate(layout.columns):
        parts.append(_label(name, left + (column + 0.5) * _CELL, top + height + _LABEL / 2))
    for row, name in enumerate(layout.rows):
        parts.append(_label(name, left - _LABEL / 2, top + (row + 0.5) * _CELL))
    if layout.kind == "layers":
        parts.append(element("text", layout.panels[number], x=left + width / 2, y=top - _LABEL / 2))
    if layout.kind == "boards":
        parts.append(element("rect", x=left, y=top, width=width, height=height, class_="frame"))
        enlarged = f"translate({left + width / 2} {top + height / 2}) scale({layout.width * 1.2})"
        parts.append(element("g", *_marks(), class_="owner", transform=enlarged))
    return element("g", *parts, class_="panel")


def _cell(layout: Layout, cell: int, x: float, y: float) -> Html:
    square = element("rect", x=-_CELL / 2, y=-_CELL / 2, width=_CELL, height=_CELL)
    placeholder = element("text", layout.placeholders[cell]) if layout.placeholders else None
    return element(
        "g",
        square,
        placeholder,
        *_marks(),
        class_="cell",
        transform=f"translate({x:g} {y:g})",
        data_centre=f"{x:g} {y:g}",
        data_name=layout.names[cell],
    )


def _marks() -> list[Html]:
    return [element("path", d=_CROSS, class_="cross"), element("circle", r=3.2, class_="nought")]


def _label(text: str, x: float, y: float) -> Html:
    return element("text", text, x=x, y=y)
