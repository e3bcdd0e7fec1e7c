"""Lets the line prover finish a game on a large board, once few cells are free.

The free cells are renumbered from 2, so that they fit a bitboard. Cell 0 stands for all the marks
of X, and cell 1 for those of O. A line that only one side can still make includes that side's cell,
which blocks it for the other:

    X X . X .    becomes the line of cell 0 and those two free cells
    X O . . .    is dropped
"""

from msgspec.structs import replace

from noughts.engine.budget import Budget
from noughts.engine.solver.line_prover import LineProver
from noughts.rules import SIDES, Game, Side, State, cells_in

MOST_ENDGAME_CELLS = 36
"""With more free cells, the prover seldom finishes."""


class EndgameProver:
    def __init__(self, state: State, budget: Budget) -> None:
        """It takes questions about `state`, and about the positions that follow from it."""
        self._endgame = _Endgame(state)
        self._prover = LineProver(self._endgame.state_for(state), budget, misere=False)

    def forces_win(self, state: State, side: Side, plies: int) -> bool:
        return self._prover.forces_win(self._endgame.state_for(state), side, plies)


class _Endgame(Game):
    """The game that is left to play on a position's free cells."""

    def __init__(self, state: State) -> None:
        game, self._free_mask = state.game, state.legal_mask
        self._numbers = {cell: number for number, cell in enumerate(state.legal_moves, len(SIDES))}
        open_lines = {side: game.missing_cells(state, side) for side in SIDES}
        # Compiled code cannot take an empty array, so there is always a line that both sides block.
        lines: list[tuple[int, ...]] = [(0, 1)]
        overline_masks = [0]
        for index, missing in (open_lines["X"] | open_lines["O"]).items():
            line = cells_in(self._renumbered(missing))
            sides = [side for side in SIDES if index in open_lines[side]]
            if len(sides) == 1:
                line.append(SIDES.index(sides[0]))
            lines.append(tuple(line))
            overline_masks.append(self._renumbered(game.overline_masks[index]))
        names = [*SIDES, *(game.cell_names[cell] for cell in self._numbers)]
        super().__init__(replace(game.layout, names=names), lines)
        self.overline_masks = tuple(overline_masks)

    def state_for(self, state: State) -> State:
        x = self._renumbered(state.x) | 1 << SIDES.index("X")
        o = self._renumbered(state.o) | 1 << SIDES.index("O")
        return self.open_state(x, o, state.turn)

    def _renumbered(self, cells: int) -> int:
        """Those of the cells that were free, as a mask of their new numbers."""
        return sum(1 << self._numbers[cell] for cell in cells_in(cells & self._free_mask))
