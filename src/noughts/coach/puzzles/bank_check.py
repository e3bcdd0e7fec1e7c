"""Proves a puzzle of the bank again, from nothing but its position."""

from collections.abc import Iterator

from noughts.coach.puzzles import proofs
from noughts.coach.puzzles.bank import BankEntry
from noughts.coach.puzzles.finding import find_defence
from noughts.coach.puzzles.puzzle import Puzzle
from noughts.coach.registry import coach_for
from noughts.engine import Budget
from noughts.rules import Outcome


def faults_of(entry: BankEntry) -> Iterator[str]:
    puzzle, budget = entry.puzzle(), Budget()
    if entry != BankEntry.of(entry.cells(entry.moves), puzzle):
        yield "its themes or its rating do not follow from its solution"
    if puzzle.kind == "win":
        yield from _faults_of_win(puzzle, budget)
    elif puzzle != find_defence(puzzle.state, len(puzzle.answers), budget):
        yield "its answers are not exactly the defences, or its grade is wrong"


def _faults_of_win(puzzle: Puzzle, budget: Budget) -> Iterator[str]:
    state, moves, line = puzzle.state, puzzle.grade, puzzle.line
    positions = state.states_along(line)
    if positions[-1].outcome != Outcome(state.turn):
        yield "its line does not end in a win"
    if len(line) != coach_for(state.game).plies_to_win(moves) or line[0] not in puzzle.answers:
        yield "its line does not go with its task"
    if not all(proofs.wins_within(state, cell, moves, budget) for cell in puzzle.answers):
        yield "an answer does not win in time"
    for ply in range(2, len(line), 2):
        if not proofs.wins_within(positions[ply], line[ply], moves - ply // 2, budget):
            yield f"ply {ply + 1} of its line does not win in time"
    if proofs.shortest_win(state, budget, moves - 1):
        yield "there is a shorter win"
