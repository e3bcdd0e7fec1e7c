"""Four in a row in a 4x4x4 cube."""

import re
from itertools import permutations, product

from noughts.i18n import Message
from noughts.rules.game import Game
from noughts.rules.layout import Layout, coordinates, straight_lines

# The ways to renumber an axis under which a diagonal, which runs up one axis and down another,
# is still a line. The same one is used for all three axes. Their reversals are reflections.
_AXIS_ORDERS = (0, 1, 2, 3), (0, 2, 1, 3), (1, 0, 3, 2), (1, 3, 0, 2)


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

    def symmetries(self) -> list[list[int]]:
        """The cube's 48 rotations and reflections, each with four ways to reorder its layers."""
        found = [
            [a * strides[0] + b * strides[1] + c * strides[2] for a, b, c in product(*axes)]
            for order in _AXIS_ORDERS
            for axes in product((order, order[::-1]), repeat=3)
            for strides in permutations((16, 4, 1))
        ]
        return found[1:]
