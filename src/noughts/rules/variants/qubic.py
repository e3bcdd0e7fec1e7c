"""Four in a row in a 4x4x4 cube."""

import re

from noughts.i18n import Message
from noughts.rules.game import Game
from noughts.rules.layout import Layout, coordinates, straight_lines


class Qubic(Game):
    key = "qubic"
    title = Message("title-qubic", "Qubic")
    rule = Message("rule-qubic", "Make four in a row, on one layer or through all four")
    how_to_move = Message(
        "move-in-qubic", "a layer (1 to 4), a column (a to d) and a row (1 to 4), such as 2b3"
    )
    line_length = 4
    centres = 1 << 21  # 2b3, which is one of eight central cells
    move_pattern = re.compile(r"[0-9][a-z][0-9]")

    def __init__(self) -> None:
        columns, rows = coordinates(4, 4)
        layout = Layout(
            kind="layers",
            width=4,
            height=4,
            panels=[Message("layer-caption", "Layer {number}", number=layer) for layer in "1234"],
            across=4,
            names=[layer + column + row for layer in "1234" for row in rows for column in columns],
            placeholders=[],
            columns=columns,
            rows=rows,
        )
        super().__init__(layout, straight_lines((4, 4, 4), 4))
        self.cells_by_name |= {
            f"{name[0]} {name[1:]}": cell for cell, name in enumerate(self.cell_names)
        }
