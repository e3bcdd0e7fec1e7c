"""A board drawn in colour, from its layout."""

from noughts.i18n import phrase
from noughts.protocol.board import BoardView
from noughts.protocol.play import GameView, SeatView
from noughts.rules import Layout
from noughts.terminal.canvas import BOLD, DIM, HINT, NOTICE, SEATS, Canvas, Style, width_of

_TONES = {"good": Style("green", bold=True), "even": BOLD, "bad": Style("magenta"), "guess": DIM}
_ASCII = str.maketrans("─│┼╭╮╰╯═║╔╗╚╝·", "-|+++++=#####.")


def brackets(board: BoardView, cell: int) -> tuple[str, str]:
    """What stands either side of a mark, so that nothing depends on colour."""
    if cell in board.final_cells:
        return "*", "*"
    return ("[", "]") if cell == board.last else ("", "")


class BoardDrawing(Canvas):
    def __init__(
        self, layout: Layout, view: GameView, room: tuple[int, int], unicode: bool
    ) -> None:
        """`room` is the columns and rows that it should keep within, if it can."""
        super().__init__()
        self._layout, self._view, self._unicode = layout, view, unicode
        self._seats: dict[str, SeatView] = {seat.side: seat for seat in view.seats}
        self._mark_width = max(width_of(seat.mark) for seat in view.seats)
        if layout.kind == "boards":
            self._boxes()
        elif layout.columns:
            self._charts(room[0])
        else:
            self._grid(roomy=layout.height * 4 - 1 <= room[1])

    def _grid(self, roomy: bool) -> None:
        """The ruled board that everyone draws on paper."""
        width, height = self._layout.width, self._layout.height
        across, down = (8, 4) if roomy else (6, 2)
        across += self._mark_width - 1
        for row in range(height * down - 1):
            line, joint = "─┼" if row % down == down - 1 else " │"
            self._rule(row, 0, joint.join([line * (across - 1)] * width), DIM)
        for cell in range(width * height):
            row, column = divmod(cell, width)
            self._cell(row * down + down // 2 - 1, column * across + (3 if roomy else 2), cell)

    def _charts(self, columns: int) -> None:
        """Panels side by side, with coordinates."""
        layout = self._layout
        width, height, panels = layout.width, layout.height, layout.panels
        pitch = self._mark_width + 2
        if (width * pitch + 2) * len(panels) + 2 > columns:
            pitch -= 1  # neighbours share a bracket's column
        top = 1 if panels[0] else 0
        for row, label in enumerate(layout.rows):
            self.put(top + row, 0, label.rjust(2), HINT)
        for panel, caption in enumerate(panels):
            left = 4 + panel * (width * pitch + 2)
            self.put(0, left, phrase(caption), BOLD)
            for column, label in enumerate(layout.columns):
                self.put(top + height, left + column * pitch, label, HINT)
            self._panel(top, left, pitch, panel)

    def _boxes(self) -> None:
        """Each panel in a frame that shows whether it is open, and who has won it."""
        layout = self._layout
        pitch = self._mark_width + 2
        inside, height = layout.width * pitch + 2, layout.height
        for panel, state in enumerate(self._view.board.panels):
            row, column = divmod(panel, layout.across)
            top, left = row * (height + 2), column * (inside + 3)
            caption, style, frame = phrase(layout.panels[panel]), DIM, "╭╮╰╯─│"
            if state == "open" and self._view.board.playable:
                style, frame = NOTICE, "╔╗╚╝═║"
            elif state in self._seats:
                seat = self._seats[state]
                caption, style = f"{panel + 1}: {seat.mark}", SEATS[seat.colour]
            elif state == "drawn":
                caption = f"{panel + 1}: drawn"
            self._rule(top, left, frame[0] + frame[4] * inside + frame[1], style)
            for line in range(1, height + 1):
                self._rule(top + line, left, frame[5] + " " * inside + frame[5], style)
            self._rule(top + height + 1, left, frame[2] + frame[4] * inside + frame[3], style)
            self.put(top, left + 2, f" {caption} ", style)
            self._panel(top + 1, left + 3, pitch, panel)

    def _panel(self, top: int, left: int, pitch: int, panel: int) -> None:
        width, height = self._layout.width, self._layout.height
        for index in range(width * height):
            row, column = divmod(index, width)
            self._cell(top + row, left + column * pitch, panel * width * height + index)

    def _cell(self, row: int, column: int, cell: int) -> None:
        board, hints = self._view.board, self._layout.placeholders
        owner, hint = board.cells[cell], self._view.hint
        advised = hint and any(cell in line for line in hint.lines)
        if owner in self._seats:
            seat = self._seats[owner]
            style = SEATS[seat.colour]._replace(blink=cell in board.final_cells)
            style = style._replace(colour=NOTICE.colour) if advised else style
            self.put(row, column, seat.mark, style)
            before, after = brackets(board, cell)
            self.put(row, column - 1, before, style)
            self.put(row, column + width_of(seat.mark), after, style)
        elif hint and cell in hint.cells:
            self.put(row, column - 1, f">{hints[cell] if hints else '+'}<", NOTICE)
        elif label := (self._view.values or {}).get(self._layout.names[cell]):
            if self._layout.columns or self._layout.kind == "boards":
                self.put(row, column - 1, label.short[:2].rjust(2), _TONES[label.tone])
            else:
                end = self.put(row, column - len(hints[cell]), hints[cell] + " ", HINT)
                self.put(row, end, label.short[:2], _TONES[label.tone])
        elif hints and cell in board.playable:
            self.put(row, column, hints[cell], NOTICE if advised else HINT)
        else:
            self._rule(row, column, "·", NOTICE if advised else DIM)

    def _rule(self, row: int, column: int, text: str, style: Style) -> None:
        self.put(row, column, text if self._unicode else text.translate(_ASCII), style)
