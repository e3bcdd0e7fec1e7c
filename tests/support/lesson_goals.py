"""Decides which moves meet a lesson's goal, from the rules and the solver, and never the coach."""

from collections import defaultdict
from functools import cache

from noughts.coach.lessons.goals import Aim, SendTo, Win
from noughts.engine import AnalysisOptions, Budget, best_candidate, chance_of, proofs_for, solve
from noughts.rules import cells_in, other_side

PROOF_NODES = 50_000
_TABLE_BYTES = 1 << 18
LINES_OF_BOARDS = [set(map(int, line)) for line in "123 456 789 147 258 369 159 357".split()]  # noqa: SIM905
_MOST_PLIES_PROVEN_COMPLETELY = 5


def moves_that_meet(goal, state):
    match goal:
        case Win(1) if state.game.size > 16:
            return winning_moves(state)
        case Win(moves, by_fours=True):
            return _moves_that_win_by_fours(state, moves)
        case Win(moves):
            return _moves_that_win(state, moves)
        case SendTo(board):
            return {cell for cell in state.legal_moves if open_boards(state.after(cell)) == {board}}
    return {cell for cell in state.legal_moves if _TESTS[goal](state, state.after(cell))}


# Winning and losing


def winner_of(state):
    return state.outcome.winner if state.outcome else None


def winning_moves(state):
    """The moves that win at once."""
    lacking = state.game.missing_cells(state, state.turn).values()
    cells = {cells_in(mask)[0] for mask in lacking if (mask & state.legal_mask).bit_count() == 1}
    legal = cells.intersection(state.legal_moves)
    return {cell for cell in legal if winner_of(state.after(cell)) == state.turn}


@cache
def result_of(state):
    """For the side to move. It is exact on a small board, and may be "unknown" on a large one."""
    if state.game.size <= 16:
        return solve(state, Budget(table_bytes=_TABLE_BYTES)).result
    return solve(state, Budget(nodes=PROOF_NODES, table_bytes=_TABLE_BYTES)).result


def _moves_that_win(state, moves):
    if state.game.size <= 16:
        return {cell for cell in state.legal_moves if _wins_by_minimax(state, cell, moves)}
    proofs, plies = proofs_for(state, Budget(table_bytes=_TABLE_BYTES)), 2 * moves - 1
    assert proofs.exhaustive or plies <= _MOST_PLIES_PROVEN_COMPLETELY
    return {cell for cell in state.legal_moves if proofs.wins(cell, plies)}


@cache
def _wins_by_minimax(state, cell, moves):
    def is_won(later):
        if later.outcome or moves == 1:
            return winner_of(later) == state.turn
        return any(_wins_by_minimax(later, move, moves - 1) for move in later.legal_moves)

    after = state.after(cell)
    if after.outcome:
        return winner_of(after) == state.turn
    return all(is_won(after.after(reply)) for reply in after.legal_moves)


def _moves_that_win_by_fours(state, moves):
    def wins(cell):
        after = state.after(cell)
        if after.outcome:
            return winner_of(after) == state.turn
        if moves == 1 or winning_moves(after):
            return False
        threats = threatened_cells(after)
        blocks = threats.intersection(after.legal_moves)
        if len(threats) > 1 or not blocks:
            return True
        return bool(_moves_that_win_by_fours(after.after(blocks.pop()), moves - 1))

    lacking = state.game.missing_cells(state, state.turn).values()
    fours_and_fives = (
        cells_in(mask & state.legal_mask) for mask in lacking if mask.bit_count() <= 2
    )
    return set(filter(wins, set().union(*fours_and_fives)))


# Shapes that the last move made


def _lacking_by_direction(state, cell, count, extra=0):
    """For the lines through a mark that lack `count` more, the cells that they lack."""
    game, side, found = state.game, state.owner(cell), defaultdict(set)
    own, theirs = state.marks_of(side) | extra, state.marks_of(other_side(side))
    for index in game.lines_through[cell]:
        line, mask = game.lines[index], game.line_masks[index]
        is_spoilt = mask & theirs or own & game.overline_masks_of(side)[index]
        if not is_spoilt and (mask & ~own).bit_count() == count:
            found[line[1] - line[0]].update(cells_in(mask & ~own))
    return found


def fours(state):
    """By direction, the cells that would complete a line through the last move."""
    return _lacking_by_direction(state, state.last_move, 1)


def threatened_cells(state):
    return set().union(*fours(state).values())


def threes(state):
    """By direction, the cells that would make a four of a three through the last move."""
    lacking_two = _lacking_by_direction(state, state.last_move, 2)
    return {step: cells for step, cells in lacking_two.items() if step not in fours(state)}


def open_threes(state):
    """The directions in which one more legal move would make an open four."""
    cell = state.last_move

    def makes_open_four(step, fourth):
        ends = _lacking_by_direction(state, cell, 1, extra=1 << fourth)[step]
        is_open = any(end + 5 * step in ends for end in ends)
        return is_open and not state.game.foul(state, state.owner(cell), fourth)

    return {
        step
        for step, cells in threes(state).items()
        if any(makes_open_four(step, fourth) for fourth in cells)
    }


# Ultimate


def open_boards(state):
    return {cell // 9 + 1 for cell in state.legal_moves}


def boards_of(state, owner):
    """With None for an owner, the boards that are still in play."""
    results = state.game.board_results(state)
    return {board for board, result in enumerate(results, 1) if result == owner}


def takes_board(before, after):
    return boards_of(after, before.turn) != boards_of(before, before.turn)


def can_take_board(state):
    return any(takes_board(state, state.after(cell)) for cell in state.legal_moves)


def has_free_move(state):
    return state.last_move % 9 + 1 not in boards_of(state, None)


def _takes_double_board(before, after):
    board, own = after.last_move // 9 + 1, boards_of(after, before.turn)
    lines = [
        line
        for line in LINES_OF_BOARDS
        if board in line and len(line & own) == 2 and line & boards_of(after, None)
    ]
    return takes_board(before, after) and len(lines) >= 2


_TESTS = {
    Aim.BLOCK: lambda before, after: not winning_moves(after),
    Aim.DEFEND: lambda before, after: not winning_moves(after) and result_of(after) != "win",
    Aim.THREAT: lambda before, after: threatened_cells(after),
    Aim.FORK: lambda before, after: len(threatened_cells(after)) >= 2,
    Aim.OPEN_FOUR: lambda before, after: any(len(ends) == 2 for ends in fours(after).values()),
    Aim.OPEN_THREE: lambda before, after: open_threes(after),
    Aim.DOUBLE_THREE: lambda before, after: len(open_threes(after)) >= 2,
    Aim.FOUR_THREE: lambda before, after: fours(after) and open_threes(after),
    Aim.FALSE_DOUBLE_THREE: lambda before, after: len(open_threes(after)) == 1 < len(threes(after)),
    Aim.TAKE_BOARD: takes_board,
    Aim.TAKE_DOUBLE_BOARD: _takes_double_board,
    Aim.GIVE_NO_FREE_MOVE: lambda before, after: not has_free_move(after),
    Aim.GIVE_NO_BOARD: lambda before, after: not can_take_board(after),
    Aim.MAKE_NO_LINE: lambda before, after: not winner_of(after),
    Aim.MIRROR: lambda before, after: before.last_move + after.last_move == before.game.size - 1,
}


# Estimates

_ESTIMATE_NODES = {"boards": 1_500, "flat": 10_000, "layers": 10_000}


def estimated_chance(state, cells=()):
    """The mover's share of the points after the best of some moves, by the strongest search."""
    budget = Budget(nodes=_ESTIMATE_NODES[state.game.layout.kind])
    return chance_of(best_candidate(state, budget, AnalysisOptions(moves=cells)).score)
