"""What every game has in common: cells, lines, and making a line to end it."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from noughts.rules.errors import MoveError, quoted
from noughts.rules.layout import Layout
from noughts.rules.state import Outcome, Side, State, cells_in, mask_of, other_side

PanelState = Literal["open", "closed", "X", "O", "drawn"]
"""A panel can be played in now, cannot for the moment, or is settled for good."""

_SEPARATORS = re.compile(r"[\s,;]+")
# Chinese and Japanese keyboards type full-width letters and digits.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


def normalise(text: str) -> str:
    """Text in the form that keys and moves are compared in."""
    return " ".join(text.translate(_NARROW).lower().split())


class Game:
    """The rules of one game. A variant overrides the behaviour in which it differs."""

    key: str
    title: str
    rule: str
    """The rule in force, in one line."""
    how_to_move: str
    """What to type, as the end of a sentence."""
    centres: int
    """The cells that a player would call the centre."""
    joined_move = re.compile(r"[a-z][0-9]{1,2}")
    """A move that needs no separator from the next."""

    line_length = 3
    """How many marks make a line."""
    line_loses = False
    exact = False
    """Whether a line that is too long does not count."""
    free_placement = True
    """Whether any free cell may be played, and the first line ends the game."""

    def __init__(self, layout: Layout, lines: Iterable[tuple[int, ...]]) -> None:
        self.layout = layout
        self.cell_names = tuple(layout["names"])
        self.size = len(self.cell_names)
        self.lines = tuple(lines)
        self.line_masks = tuple(map(mask_of, self.lines))
        self.cells_by_name = {name: cell for cell, name in enumerate(self.cell_names)}
        self.lines_through: list[list[int]] = [[] for _ in self.cell_names]
        """For each cell, the index of every line that it is on."""
        for index, line in enumerate(self.lines):
            for cell in line:
                self.lines_through[cell].append(index)
        self.overline_masks = (0,) * len(self.lines)
        """For each line, the cells that spoil it by making it too long."""
        self.start = State(self, 0, 0, legal_mask=(1 << self.size) - 1)

    def __eq__(self, game: object) -> bool:
        return isinstance(game, Game) and game.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return self.key

    # Notation

    def parse_move(self, move: str | int) -> int:
        """The cell that a written move names."""
        text = normalise(str(move))
        if text in self.cells_by_name:
            return self.cells_by_name[text]
        cause = f"there is no cell {quoted(text)}" if text else "no move was given"
        raise MoveError(f"{cause}: give {self.how_to_move}")

    def split_moves(self, moves: str) -> list[str]:
        """The single moves in a written list. They are not checked."""
        found: list[str] = []
        for word in filter(None, _SEPARATORS.split(normalise(moves))):
            parts = self.joined_move.findall(word)
            found += parts if "".join(parts) == word else [word]
        return found

    @cached_property
    def named_lines(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(self.cell_names[cell] for cell in line) for line in self.lines)

    def line_name(self, line: tuple[int, ...]) -> str:
        return f"{self.cell_names[line[0]]} to {self.cell_names[line[-1]]}"

    def line_description(self, line: tuple[int, ...]) -> str:
        """As it is said in a sentence."""
        return f"the line from {self.cell_names[line[0]]} to {self.cell_names[line[-1]]}"

    # Play

    def place(self, state: State, cell: int) -> State:
        """The position after a move that is known to be legal."""
        side, bit = state.turn, 1 << cell
        x, o = (state.x | bit, state.o) if side == "X" else (state.x, state.o | bit)
        if self.lines_made(x if side == "X" else o, cell):
            return State(
                self, x, o, 0, Outcome(other_side(side) if self.line_loses else side), cell
            )
        free = state.legal_mask ^ bit
        return State(self, x, o, free, None if free else Outcome(None), cell)

    def refusal(self, state: State, cell: int) -> str:
        """Why a cell is not playable."""
        return "the game is over" if state.outcome else f"{self.cell_names[cell]} is taken"

    def lines_made(self, held: int, cell: int) -> list[int]:
        """The index of each line through `cell` that these marks complete."""
        return [
            index
            for index in self.lines_through[cell]
            if held & self.line_masks[index] == self.line_masks[index]
            and not held & self.overline_masks[index]
        ]

    def missing_cells(self, state: State, side: Side) -> dict[int, int]:
        """For the index of each line that `side` could still make, the cells that it lacks."""
        own, theirs = state.marks_of(side), state.marks_of(other_side(side))
        return {
            index: mask & ~own
            for index, mask in enumerate(self.line_masks)
            if not mask & theirs and not own & self.overline_masks[index]
        }

    def symmetries(self) -> list[list[int]]:
        """Ways to renumber the cells that leave the game as it is, besides doing nothing."""
        return []

    # What to show

    def final_lines(self, state: State) -> list[list[int]]:
        """The lines that ended the game, each from one end to the other."""
        if state.outcome is None or state.last_move is None:
            return []
        runs: dict[int, int] = {}  # a line longer than needed is several lines with one step
        for index in self.lines_made(state.marks_of(other_side(state.turn)), state.last_move):
            step = self.lines[index][1] - self.lines[index][0]
            runs[step] = runs.get(step, 0) | self.line_masks[index]
        return [cells_in(run) for run in runs.values()]

    def final_cells(self, state: State) -> list[int]:
        """The marks that ended the game."""
        return sorted({cell for line in self.final_lines(state) for cell in line})

    def panels(self, state: State) -> list[PanelState]:
        return ["open"] * len(self.layout["panels"])

    def target_panels(self, state: State) -> dict[int, list[int]]:
        """For each move that decides it, the panels that the opponent could then play in."""
        return {}

    def note(self, state: State) -> str:
        """What a player needs to be told about this position, if anything."""
        return ""
