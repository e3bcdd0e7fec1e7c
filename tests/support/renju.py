"""Crowded Renju positions, and the forbidden moves worked out from the definitions alone.

`plain_foul` shares nothing with the program: its board is a dict from (column, row) to a mark.
"""

from functools import cache, reduce
from operator import or_
from random import Random

from noughts.coach.puzzles.generator import puzzle_at
from noughts.rules import Outcome, cells_in, game_for, mask_of, other_side, set_up

RENJU = game_for("renju")
POINTS = [(column, row) for row in range(15) for column in range(15)]
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]


def plain_board(state):
    return {point: state.owner(cell) or "." for cell, point in enumerate(POINTS)}


def along(point, direction, distance):
    return point[0] + distance * direction[0], point[1] + distance * direction[1]


def run_through(board, point, direction, mark="X"):
    """The unbroken row of marks that a point is in."""
    run = {point}
    for sign in (1, -1):
        distance = sign
        while board.get(along(point, direction, distance)) == mark:
            run.add(along(point, direction, distance))
            distance += sign
    return frozenset(run)


def with_one_more(board, point, direction):
    """Put X on each free point near by in turn, and yield those that join the row of `point`."""
    for distance in range(-4, 5):
        added = along(point, direction, distance)
        if board.get(added) == ".":
            board[added] = "X"
            if added in (run := run_through(board, point, direction)):
                yield added, run
            board[added] = "."


def fours(board, point, direction):
    """The four marks of each way to add a mark and have exactly five."""
    return [run - {added} for added, run in with_one_more(board, point, direction) if len(run) == 5]


def plain_foul(board, point):
    """The rule that X would break, or "five", or None."""
    board = board | {point: "X"}
    lengths = [len(run_through(board, point, direction)) for direction in DIRECTIONS]
    if 5 in lengths:
        return "five"
    if max(lengths) > 5:
        return "overline"
    if len({four for direction in DIRECTIONS for four in fours(board, point, direction)}) > 1:
        return "double-four"
    ways = [
        (added, run - {added})
        for direction in DIRECTIONS
        for added, run in with_one_more(board, point, direction)
        if len(run) == 4 and fours(board, point, direction).count(run) == 2
    ]
    if len({three for _, three in ways}) < 2:
        return None
    threes = {three for added, three in ways if plain_foul(board, added) is None}
    return "double-three" if len(threes) > 1 else None


def crowded(seed, turn="X", side=9, x_share=0.34, o_share=0.08):
    """Marks scattered over a square somewhere on the board, with no five or overline."""
    rng, board = Random(seed), dict.fromkeys(POINTS, ".")
    left, top = rng.randint(0, 15 - side), rng.randint(0, 15 - side)
    square = [(left + column, top + row) for row in range(side) for column in range(side)]
    for point in rng.sample(square, len(square)):
        mark = rng.choices("XO.", [x_share, o_share, 1 - x_share - o_share])[0]
        if all(len(run_through(board, point, direction, mark)) < 5 for direction in DIRECTIONS):
            board[point] = mark
    x, o = (mask_of(i for i, point in enumerate(POINTS) if board[point] == mark) for mark in "XO")
    return set_up(RENJU, x, o, turn)


def renju(x, o="", turn="X"):
    """The position with marks on these cells."""
    x, o = (mask_of(map(RENJU.parse_move, cells.split())) for cells in (x, o))
    return set_up(RENJU, x, o, turn)


@cache
def wins_within(state, side, plies):
    """Minimax on the rules. It skips only moves that leave a five to be made, or come too late."""
    if state.outcome or plies <= 0:
        return state.outcome == Outcome(side)
    mover, moves = state.turn, state.legal_moves
    if _cells_of_lines_lacking(state, mover, 1):
        return mover == side
    if plies <= (2 if mover == side else 1):
        return False
    if fives := _cells_of_lines_lacking(state, other_side(mover), 1):
        moves = cells_in(fives & state.legal_mask) or moves[:1]
    elif mover != side and plies <= 3:
        return False
    elif mover == side and plies <= 4:
        moves = cells_in(_cells_of_lines_lacking(state, side, 2) & state.legal_mask)
    results = (wins_within(state.after(cell), side, plies - 1) for cell in moves)
    return any(results) if mover == side else all(results)


def _cells_of_lines_lacking(state, side, count):
    needs = RENJU.missing_cells(state, side).values()
    return reduce(or_, (missing for missing in needs if missing.bit_count() == count), 0)


def make_every_puzzle_have_a_forbidden_cell(monkeypatch):
    """X wins at a5, and may not play h8."""
    puzzle = puzzle_at(renju("f8 g8 h9 h10 a1 a2 a3 a4", "o1 o3 o5 o7 o9 o11 o13 o15"))
    monkeypatch.setattr("noughts.app.learn.puzzle_sources._any_image", lambda entry, rng: puzzle)
