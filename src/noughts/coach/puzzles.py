"""Puzzles, made from a seed and proven by the solver. Their grade is how far one must look."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Literal

from noughts.coach.assessment import MoveProver
from noughts.engine import Budget, OutOfBudgetError
from noughts.i18n import NoughtsError
from noughts.match import Record
from noughts.players import variant_tactics
from noughts.rules import Game, State, cells_in, counted

GRADES = 1, 2, 3
Kind = Literal["win", "defend", "lesson"]
_NODES = 30_000
_GAMES_TRIED = 120
_OWN_PLIES = 12


@dataclass(frozen=True, slots=True)
class Puzzle:
    state: State
    kind: Kind
    grade: int
    """For a win, the moves that it takes. For a defence, those that any other move loses in."""
    answers: tuple[int, ...]
    task: str
    praise: str = "Solved!"


def plies_to_win(game: Game, moves: int) -> int:
    """In misère it is the loser who makes the last move."""
    return 2 * moves - 1 + game.line_loses


def plies_to_lose(game: Game, moves: int) -> int:
    return 2 * moves - game.line_loses


def winning_moves(state: State, moves: int) -> tuple[int, ...]:
    prover, plies = MoveProver(state, Budget(nodes=20 * _NODES)), plies_to_win(state.game, moves)
    return tuple(cell for cell in state.legal_moves if prover.wins(cell, plies))


def puzzle_at(state: State, most_defences: int = 1) -> Puzzle | None:
    """The puzzle that a position holds, if it holds one with a wrong answer too."""
    game, moves = state.game, state.legal_moves
    with suppress(OutOfBudgetError):
        prover = MoveProver(state, Budget(nodes=_NODES))
        for grade in GRADES:
            answers = tuple(cell for cell in moves if prover.wins(cell, plies_to_win(game, grade)))
            if answers:
                task = f"Win in {counted(grade, 'move')}"
                return (
                    Puzzle(state, "win", grade, answers, task)
                    if len(answers) < len(moves)
                    else None
                )
        for grade in GRADES:
            answers = tuple(c for c in moves if not prover.loses(c, plies_to_lose(game, grade)))
            if len(answers) <= most_defences and len(answers) < len(moves):
                far = game.size if game.size <= 16 else plies_to_lose(game, GRADES[-1])
                holding = tuple(cell for cell in answers if not prover.loses(cell, far))
                task = "Find the only defence" if len(holding) == 1 else "Find a defence"
                task += "" if far == game.size else " that lasts three moves"
                return Puzzle(state, "defend", grade, holding, task) if holding else None
    return None


def generate(game: Game, grade: int, seed: int, seconds: float = math.inf) -> Puzzle:
    """The same for the same seed, on any machine. Where a grade is rare, the nearest one found."""
    rng, nearest = Random(f"{game.key} {grade} {seed}"), None
    kind, budget = rng.choice(["win", "win", "defend"]), Budget(seconds)

    def distance(puzzle: Puzzle) -> int:
        return 4 * abs(puzzle.grade - grade) + (puzzle.kind != kind)

    for tried in range(_GAMES_TRIED):
        for state in _casual_game(game, rng):
            puzzle = puzzle_at(state)
            if puzzle and (nearest is None or distance(puzzle) < distance(nearest)):
                nearest = puzzle
            if nearest and distance(nearest) <= tried * max(1, game.size // 40) // 15:
                return nearest
            if puzzle and puzzle.kind == "win" and game.size > 25 and puzzle.grade < grade:
                break  # what follows would only be easier
        if budget.spent:
            break
    if nearest is None:
        raise NoughtsError(f"no puzzle turned up for {game.key}, where wins are rare: try another")
    return nearest


def _casual_game(game: Game, rng: Random) -> Iterator[State]:
    """The later positions of a game between players who usually, but not always, pay attention."""
    state, first = game.start, 2 * game.line_length - 4 + rng.randrange(2 + game.size // 30)
    first = first if game.free_placement else rng.randrange(36, 46)
    while not state.outcome and state.mark_count < 70:
        if state.mark_count >= first:
            yield state
        moves = variant_tactics.careful_moves(state) if rng.random() < 0.85 else state.legal_moves
        if game.size > 81 and len(moves) > 4:  # stay near the action
            marks = cells_in(state.x | state.o or game.centres)
            line = game.lines[rng.choice(game.lines_through[rng.choice(marks)])]
            moves = [cell for cell in line[1:-1] if not state.owner(cell)] or moves
        state = state.after(rng.choice(moves))


def missed_in(record: Record, seat: int) -> Iterator[tuple[int, Puzzle]]:
    """The puzzles that a player met near the end of a game and got wrong, each with its ply."""
    states = record.states()
    for ply in range(max(0, len(record.moves) - _OWN_PLIES), len(record.moves)):
        puzzle = puzzle_at(states[ply], most_defences=4) if record.mover(ply) == seat else None
        if puzzle is None or record.moves[ply] in puzzle.answers:
            continue
        with suppress(OutOfBudgetError):  # a slower win is no mistake
            prover = MoveProver(states[ply], Budget(nodes=_NODES))
            if not prover.wins(record.moves[ply], 15):
                yield ply, puzzle
