"""Finds the puzzle in a position of a real game. Any function may raise OutOfBudgetError."""

from collections.abc import Iterable

from noughts.coach.assessment import MoveProver
from noughts.coach.puzzles.proofs import plainest, prover_for, shortest_win, winning_line
from noughts.coach.puzzles.puzzle import DEFENCE_MOVES, GRADES, Puzzle, defence_puzzle, win_puzzle
from noughts.coach.registry import coach_for
from noughts.engine import Budget, engine_for, is_always_solved
from noughts.rules import State


def find_win(state: State, budget: Budget) -> Puzzle | None:
    """The shortest win that is found, if there is one. Its line is left to `with_line`."""
    win = shortest_win(state, budget)
    return win_puzzle(state, *win) if win else None


def with_line(puzzle: Puzzle, budget: Budget) -> Puzzle:
    first_move = plainest(puzzle.state, puzzle.answers)
    return puzzle._replace(line=winning_line(puzzle.state, first_move, puzzle.grade, budget))


def find_defence(state: State, most_answers: int, budget: Budget) -> Puzzle | None:
    """For a position with no quick win: a few moves last, and all others lose within the grades."""
    prover, coach = prover_for(state, budget), coach_for(state.game)
    lasting = state.legal_moves
    grade = 0
    for moves in GRADES if is_always_solved(state.game) else GRADES[:DEFENCE_MOVES]:
        plies = coach.plies_to_lose(moves)
        survivors = [cell for cell in lasting if not prover.loses(cell, plies)]
        if len(survivors) < len(lasting):
            grade, lasting = moves, survivors
    if (
        grade
        and 0 < len(lasting) <= most_answers
        and lasting == lasting_defences(state, lasting, prover)
    ):
        return defence_puzzle(state, grade, lasting)
    return None


def lasting_defences(state: State, cells: Iterable[int], prover: MoveProver) -> list[int]:
    """Those of the moves that never lose or, on a large board, do not in `DEFENCE_MOVES`."""
    if is_always_solved(state.game):
        plies = engine_for(state.game).most_plies_left(state)
    else:
        plies = coach_for(state.game).plies_to_lose(DEFENCE_MOVES)
    return [cell for cell in cells if not prover.loses(cell, plies)]
