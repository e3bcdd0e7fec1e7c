"""Wins, blocks, threats and forks. In Ultimate they are those of the small boards."""

from collections import defaultdict

from noughts.rules import Side, State, cells_in, other_side


def completing_cells(state: State, side: Side) -> list[int]:
    """The legal cells that would complete a line for `side`."""
    cells = 0
    for missing in state.game.missing_cells(state, side).values():
        if missing.bit_count() == 1:
            cells |= missing
    return cells_in(cells & state.legal_mask)


def winning_cells(state: State) -> list[int]:
    """Moves that make a line; only those that win the whole game, if any does."""
    cells = completing_cells(state, state.turn)
    ends = {cell: state.after(cell).outcome for cell in cells}
    return [cell for cell, end in ends.items() if end and end.winner] or cells


def blocking_cells(state: State) -> list[int]:
    return completing_cells(state, other_side(state.turn))


def threats(state: State, side: Side) -> dict[int, set[int]]:
    """For each cell on which `side` may make a threat, the cells that it threatens."""
    game, found = state.game, defaultdict(set)
    open_cells = state.legal_mask | game.forbidden_mask(state, state.turn)
    for missing in game.missing_cells(state, side).values():
        if missing.bit_count() == 2 and missing & open_cells:
            first, second = cells_in(missing)
            found[first].add(second)
            found[second].add(first)
    forbidden = game.forbidden_mask(state, side)
    return {cell: found[cell] for cell in sorted(found) if not forbidden >> cell & 1}


def forks(state: State, side: Side) -> list[int]:
    return [cell for cell, targets in threats(state, side).items() if len(targets) > 1]


def fork_defences(state: State) -> list[int]:
    """If the opponent could fork: the moves that prevent it, or force a reply that is no fork."""
    theirs = threats(state, other_side(state.turn))
    dangers = {cell: targets for cell, targets in theirs.items() if len(targets) > 1}
    if not dangers:
        return []
    forcing = threats(state, state.turn)

    def stops(cell: int) -> bool:
        left = {f for f, targets in dangers.items() if f != cell and len(targets - {cell}) > 1}
        return not left & forcing[cell] if cell in forcing else not left

    return [cell for cell in state.legal_moves if stops(cell)] or list(dangers)


def most_promising(state: State, cells: list[int]) -> list[int]:
    """Those of `cells` that lie on the most promising lines, of either side."""
    game = state.game
    worth = dict.fromkeys(cells, 0)
    for side, weight in ((state.turn, 3), (other_side(state.turn), 2)):
        for index, missing in game.missing_cells(state, side).items():
            for cell in game.lines[index]:
                if cell in worth:
                    worth[cell] += weight * 4 ** (len(game.lines[index]) - missing.bit_count())
    most = max(worth.values())
    return [cell for cell in cells if worth[cell] == most]
