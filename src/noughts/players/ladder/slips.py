"""What a rung overlooks, and what it plays then.

A rung that slips does not think ahead. It builds a line of its own, as a beginner would.
"""

from collections.abc import Iterable

from noughts.players.base_opponent import uniform
from noughts.players.ladder.styles import Style
from noughts.players.variant_tactics import tactics_for
from noughts.rules import Game, Side, State, cells_in, other_side

# The odds of overlooking a line are multiplied by each of these that applies to it.
_PLAIN = 0.5
_DIAGONAL = 2
_THROUGH_LAYERS = 2
_BROKEN = 1.5
_AWAY_FROM_LAST_MOVE = 2

_REACH = 2  # A rung's own plan stays within this many steps along a line from a mark.
_WORTH_PER_MARK = 4  # Each own mark on a line multiplies the worth of adding to it by this.
_GOOD_ENOUGH = 0.6  # The plan may take any cell that is worth this share of the best.


def slip_probabilities(style: Style, state: State) -> dict[int, float]:
    """The chance of each move that is made without thought. They add up to the chance of a slip."""
    tactics, mover = tactics_for(state.game), state.turn
    dangerous_side = other_side(mover) if tactics.lines_are_good else mover
    legal = state.legal_moves
    careful = tactics.careful_moves(state)
    careless = [cell for cell in legal if cell not in careful]
    if tactics.obvious_wins(state):
        rate, moves, lines = style.missed_wins, careless, _lines_lacking(1, state, mover)
    elif careless:
        rate, moves, lines = style.missed_blocks, careless, _lines_lacking(1, state, dangerous_side)
    else:
        rate, moves, lines = style.own_plan, legal, _lines_lacking(2, state, dangerous_side)
    if not rate or not moves:
        return {}
    odds = rate * min((_difficulty(line, state) for line in lines), default=1)
    chance = odds / (odds + 1 - rate)
    return uniform(_own_plan(state, moves) if tactics.lines_are_good else moves, chance)


def _lines_lacking(count: int, state: State, side: Side) -> list[tuple[int, ...]]:
    """The lines that `side` is so many cells short of, where the mover could take one of those."""
    return [
        state.game.lines[index]
        for index, missing in state.game.missing_cells(state, side).items()
        if missing.bit_count() == count and missing & state.legal_mask
    ]


def _difficulty(line: tuple[int, ...], state: State) -> float:
    """How easy a line is to overlook, as a factor of the odds."""
    (panel, row, column), (next_panel, next_row, next_column) = (
        _coordinates(state.game, cell) for cell in line[:2]
    )
    marked = [place for place, cell in enumerate(line) if state.owner(cell)]
    factor = _PLAIN
    if row != next_row and column != next_column:
        factor *= _DIAGONAL
    if panel != next_panel:
        factor *= _THROUGH_LAYERS
    if marked and marked[-1] - marked[0] >= len(marked):
        factor *= _BROKEN
    if state.last_move not in line:
        factor *= _AWAY_FROM_LAST_MOVE
    return factor


def _coordinates(game: Game, cell: int) -> tuple[int, int, int]:
    panel, place = divmod(cell, game.layout.width * game.layout.height)
    return panel, *divmod(place, game.layout.width)


def _own_plan(state: State, moves: list[int]) -> list[int]:
    """Those of `moves` that do much for the mover's own lines, whatever the opponent is up to."""
    game = state.game
    for marks in (state.marks_of(state.turn), state.x | state.o):
        if near := sorted(_within_reach(game, cells_in(marks)).intersection(moves)):
            moves = near
            break
    missing = game.missing_cells(state, state.turn)
    worth = {
        cell: sum(
            _WORTH_PER_MARK ** (len(game.lines[index]) - missing[index].bit_count())
            for index in game.lines_through[cell]
            if index in missing
        )
        for cell in moves
    }
    enough = _GOOD_ENOUGH * max(worth.values())
    return [cell for cell in moves if worth[cell] >= enough]


def _within_reach(game: Game, marks: Iterable[int]) -> set[int]:
    cells: set[int] = set()
    for mark in marks:
        for index in game.lines_through[mark]:
            line = game.lines[index]
            place = line.index(mark)
            cells.update(line[max(0, place - _REACH) : place + _REACH + 1])
    return cells
