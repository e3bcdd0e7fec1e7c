"""The grades that a review gives to moves."""

from typing import Literal

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
MISTAKES: tuple[Grade, ...] = "mistake", "blunder"
FAULTS: tuple[Grade, ...] = "inaccuracy", *MISTAKES
