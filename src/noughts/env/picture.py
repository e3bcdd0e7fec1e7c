"""Draws a position as an array of pixels, in the colours of the light theme."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from noughts.rules import SIDES, Side, State, cells_in
from noughts.theme import LIGHT

Picture = NDArray[np.uint8]
"""Rows by columns by red, green and blue."""

_MOST_PIXELS_OF_CELLS = 480  # along the longer side
_MARGIN = 8  # pixels round each panel
_MARK_RADIUS, _STROKE_RADIUS = 0.28, 0.055  # as shares of a cell's side
_FADING_OPACITY = 0.35

_MARK_COLOURS = {"X": "red", "O": "blue"}
_PANEL_COLOURS = {"open": "card", "closed": "well", "drawn": "grid", "X": "layer-4", "O": "layer-2"}


def picture_of(state: State) -> Picture:
    """Its size depends only on the game, and is even both ways, as video encoders need."""
    game, layout = state.game, state.game.layout
    down = len(layout.panels) // layout.across
    longer_side = max(layout.width * layout.across, layout.height * down)
    pixels = _MOST_PIXELS_OF_CELLS // longer_side // 2 * 2
    panel_height = layout.height * pixels + 2 * _MARGIN
    panel_width = layout.width * pixels + 2 * _MARGIN
    picture = np.full((down * panel_height, layout.across * panel_width, 3), _rgb("paper"))

    panels = game.panel_states(state)
    highlighted = {state.last_move, *game.final_cells(state)}
    forbidden = cells_in(game.forbidden_mask(state, state.turn))
    fading = [game.fading_mark(state, side) for side in SIDES]
    for cell in range(game.size):
        panel, place = divmod(cell, layout.width * layout.height)
        top = panel // layout.across * panel_height + place // layout.width * pixels + _MARGIN
        left = panel % layout.across * panel_width + place % layout.width * pixels + _MARGIN
        background = _PANEL_COLOURS["closed" if cell in forbidden else panels[panel]]
        picture[top : top + pixels, left : left + pixels] = _tile(
            pixels, "glow" if cell in highlighted else background, state.owner(cell), cell in fading
        )
    return picture


@lru_cache(maxsize=64)
def _tile(pixels: int, background: str, mark: Side | None, is_fading: bool) -> Picture:
    """One cell, with its border."""
    tile = np.full((pixels, pixels, 3), _rgb("grid"))
    tile[1:-1, 1:-1] = _rgb(background)
    if mark is None:
        return tile
    opacity = _coverage(pixels, mark)[:, :, np.newaxis] * (_FADING_OPACITY if is_fading else 1)
    blended: NDArray[np.float64] = tile * (1 - opacity) + _rgb(_MARK_COLOURS[mark]) * opacity
    return blended.round().astype(np.uint8)


def _coverage(pixels: int, mark: Side) -> NDArray[np.float64]:
    """How much of each pixel the mark covers, from its distance to the middle of a stroke."""
    offsets = np.abs((np.arange(pixels) + 0.5) / pixels - 0.5)
    x, y = np.meshgrid(offsets, offsets)
    if mark == "O":
        distance = np.abs(np.hypot(x, y) - _MARK_RADIUS)
    else:
        nearest_on_diagonal = np.minimum((x + y) / 2, _MARK_RADIUS - _STROKE_RADIUS)
        distance = np.hypot(x - nearest_on_diagonal, y - nearest_on_diagonal)
    coverage: NDArray[np.float64] = np.clip((_STROKE_RADIUS - distance) * pixels + 0.5, 0, 1)
    return coverage


def _rgb(colour: str) -> Picture:
    return np.frombuffer(bytes.fromhex(LIGHT[colour].removeprefix("#")), np.uint8)
