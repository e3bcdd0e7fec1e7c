"""Shows a canvas in a prompt_toolkit layout, with each character in the column meant for it."""

from collections.abc import Callable

from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from noughts.terminal.canvas import Canvas, ScreenCell
from noughts.terminal.encoding import as_printed
from noughts.terminal.text_width import is_narrow


class CanvasContainer(Container):
    """prompt_toolkit's own windows measure each code point, and so misplace a joined emoji."""

    def __init__(self, get_canvas: Callable[[], Canvas]) -> None:
        self._get_canvas = get_canvas

    def reset(self) -> None:
        """There is no state to reset."""

    def get_children(self) -> list[Container]:
        return []

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        height = self._get_canvas().height
        return Dimension(preferred=height, max=height)

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        """The container must start at the terminal's left edge."""
        rows = self._get_canvas().rows[: write_position.height]
        for y, cells in enumerate(rows, write_position.ypos):
            _write_row(screen, y, cells)


def _write_row(screen: Screen, y: int, cells: list[ScreenCell]) -> None:
    row, before = screen.data_buffer[y], ScreenCell(" ")
    for x, cell in enumerate([*cells, ScreenCell(" ")]):
        if not cell.text:  # the second column of a wide character
            row[x] = Char("")
            continue
        style = cell.style
        if not is_narrow(before.text):
            # Terminals disagree about how wide the character before is, so we say where this one
            # goes. Its class changes with that character, so that the two are redrawn together.
            screen.zero_width_escapes[y][x] = f"\x1b[{x + 1}G"
            style += f" class:after-{abs(hash(before))}"
        is_wide = x + 1 < len(cells) and not cells[x + 1].text
        row[x] = _SizedChar(cell.text, style, 2 if is_wide else 1)
        before = cell


class _SizedChar(Char):
    def __init__(self, text: str, style: str, width: int) -> None:
        printed = as_printed(text)
        super().__init__(printed if printed == text else printed[:width].ljust(width), style)
        self.width = width
