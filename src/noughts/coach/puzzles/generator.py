"""Puzzles, made from a seed and proven by the solver. A grade is how many moves to look ahead."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from noughts.coach.assessment import MoveProver
from noughts.coach.registry import coach_for
from noughts.engine import MOST_EXACT_CELLS, Budget, OutOfBudgetError, engine_for
from noughts.i18n import Message, NoughtsError, PluralMessage
from noughts.match import Record
from noughts.players import variant_tactics
from noughts.rules import Game, Outcome, State, cells_in

GRADES = 1, 2, 3
PuzzleKind = Literal["win", "defend", "lesson"]

_SEARCH_SHARE = 0.8  # The rest of the time is kept for `_win_in_one`.
_NODES_PER_POSITION = 30_000
_NODES_FOR_ANSWERS = 600_000
_MOST_CELLS_PROVEN_TO_THE_END = 16
# The casual games in which puzzles are looked for.
_GAMES_TRIED = 120
_GAMES_TRIED_FOR_WIN_IN_ONE = 20
_LONGEST_GAME_PLIES = 70
_CAREFUL_SHARE = 0.85
_MOST_CELLS_PLAYED_ANYWHERE = 81
# A player's own games.
_LAST_PLIES_SEARCHED = 12
_MOST_DEFENCES_IN_OWN_GAME = 4
_SLOW_WIN_PLIES = 17


class Puzzle(NamedTuple):
    state: State
    kind: PuzzleKind
    grade: int
    """For a win, the moves that it takes. For a defence, those that any other move loses in."""
    answers: tuple[int, ...]
    task: Message
    praise: Message = Message("solved", "Solved!")


def winning_moves(state: State, moves: int) -> tuple[int, ...]:
    """The moves that win within so many moves of the mover's own."""
    prover = MoveProver(state, Budget(nodes=_NODES_FOR_ANSWERS))
    plies = coach_for(state.game).plies_to_win(moves)
    return tuple(cell for cell in state.legal_moves if prover.wins(cell, plies))


def puzzle_at(state: State, most_defences: int = 1, budget: Budget | None = None) -> Puzzle | None:
    """The puzzle that a position holds, if it has both a right and a wrong answer."""
    coach, moves = coach_for(state.game), state.legal_moves
    with suppress(OutOfBudgetError):
        prover = MoveProver(state, (budget or Budget()).part(nodes=_NODES_PER_POSITION))
        for grade in GRADES:
            answers = tuple(cell for cell in moves if prover.wins(cell, coach.plies_to_win(grade)))
            if len(answers) == len(moves):
                return None
            if answers:
                return _win_puzzle(state, grade, answers)
        for grade in GRADES:
            holding = (cell for cell in moves if not prover.loses(cell, coach.plies_to_lose(grade)))
            defences = list(islice(holding, most_defences + 1))
            if len(defences) <= most_defences and len(defences) < len(moves):
                return _defence_puzzle(state, grade, defences, prover)
    return None


def generate(game: Game, grade: int, seed: int, seconds: float = math.inf) -> Puzzle:
    """A seed gives the same puzzle on any machine, unless the time runs out.

    Where a grade is rare or time is short, a near one stands in.
    """
    rng, nearest = Random(f"{game.key} {grade} {seed}"), None
    kind, budget = rng.choice(["win", "win", "defend"]), Budget(seconds * _SEARCH_SHARE)
    # A game on a small board takes so little time that it is never cut short.
    game_budget = budget if game.size > MOST_EXACT_CELLS else Budget()

    def distance(puzzle: Puzzle) -> int:
        """The wrong grade matters more than the wrong kind."""
        return 4 * abs(puzzle.grade - grade) + (0 if puzzle.kind == kind else 1)

    for games_tried in range(_GAMES_TRIED):
        # The longer the search has taken, the further from the request its result may be.
        tolerance = games_tried * max(1, game.size // 40) // 15
        for state in _casual_game(game, rng):
            if game_budget.spent:
                break
            puzzle = puzzle_at(state, budget=game_budget)
            if puzzle and (nearest is None or distance(puzzle) < distance(nearest)):
                nearest = puzzle
            if nearest and distance(nearest) <= tolerance:
                return nearest
            too_easy = puzzle and puzzle.kind == "win" and puzzle.grade < grade
            if too_easy and game.size > MOST_EXACT_CELLS:
                break  # the rest of this game would only be easier
        if budget.spent:
            break
    if puzzle := nearest or _win_in_one(game, rng):
        return puzzle
    raise NoughtsError(
        Message(
            "no-puzzle-found",
            "no puzzle turned up for {game}, where wins are rare: try another",
            game=game.key,
        )
    )


def missed_in(record: Record, seat: int) -> Iterator[tuple[int, Puzzle]]:
    """The puzzles that a player met near the end of a game and got wrong, each with its ply."""
    # A puzzle is shown without its past, so it must not depend on repetitions.
    states = record.start.states_along(record.moves)
    first_ply = max(record.opening_stones, len(record.moves) - _LAST_PLIES_SEARCHED)
    for ply in range(first_ply, len(record.moves)):
        if record.mover(ply) != seat:
            continue
        puzzle = puzzle_at(states[ply], _MOST_DEFENCES_IN_OWN_GAME)
        if puzzle is None or record.moves[ply] in puzzle.answers:
            continue
        with suppress(OutOfBudgetError):
            prover = MoveProver(states[ply], Budget(nodes=_NODES_PER_POSITION))
            if not prover.wins(record.moves[ply], _SLOW_WIN_PLIES):  # a slower win is no mistake
                yield ply, puzzle


def _win_in_one(game: Game, rng: Random) -> Puzzle | None:
    """A puzzle that takes no search: X fills one line, while O plays at random."""
    for _ in range(_GAMES_TRIED_FOR_WIN_IN_ONE):
        state, line = game.start, rng.choice(game.lines)
        while not state.outcome:
            moves = state.legal_moves
            if state.mark_count >= 2 * (game.line_length - 1):
                answers = _immediate_wins(state)
                if 0 < len(answers) < len(moves):
                    return _win_puzzle(state, 1, answers)
            on_line = [cell for cell in line if cell in moves] if state.turn == "X" else []
            state = state.after(rng.choice(on_line or moves))
    return None


def _immediate_wins(state: State) -> tuple[int, ...]:
    """In Ultimate an obvious win may take only a small board, which does not count here."""
    cells = variant_tactics.tactics_for(state.game).obvious_wins(state)
    return tuple(cell for cell in cells if state.after(cell).outcome == Outcome(state.turn))


def _win_puzzle(state: State, grade: int, answers: tuple[int, ...]) -> Puzzle:
    task = PluralMessage("task-win", "Win in {count} move", "Win in {count} moves", grade)
    return Puzzle(state, "win", grade, answers, task)


def _defence_puzzle(
    state: State, grade: int, defences: list[int], prover: MoveProver
) -> Puzzle | None:
    """Only the defences that last are answers. On a large board, three moves must do."""
    game = state.game
    to_the_end = game.size <= _MOST_CELLS_PROVEN_TO_THE_END
    plies = (
        engine_for(game).most_plies_left(state)
        if to_the_end
        else coach_for(game).plies_to_lose(GRADES[-1])
    )
    answers = tuple(cell for cell in defences if not prover.loses(cell, plies))
    if not answers:
        return None
    if to_the_end and len(answers) == 1:
        task = Message("task-only-defence", "Find the only defence")
    elif to_the_end:
        task = Message("task-defence", "Find a defence")
    elif len(answers) == 1:
        task = Message("task-only-short-defence", "Find the only defence that lasts three moves")
    else:
        task = Message("task-short-defence", "Find a defence that lasts three moves")
    return Puzzle(state, "defend", grade, answers, task)


def _casual_game(game: Game, rng: Random) -> Iterator[State]:
    """The later positions of a game between players who usually, but not always, take care."""
    state, first_ply = game.start, coach_for(game).first_puzzle_ply(game, rng)
    for ply in range(_LONGEST_GAME_PLIES):
        if state.outcome:
            return
        if ply >= first_ply:
            yield state
        careful = rng.random() < _CAREFUL_SHARE
        moves = variant_tactics.careful_moves(state) if careful else state.legal_moves
        if game.size > _MOST_CELLS_PLAYED_ANYWHERE and len(moves) > 4:  # play near another mark
            marks = cells_in(state.x | state.o or game.centres)
            line = game.lines[rng.choice(game.lines_through[rng.choice(marks)])]
            moves = [cell for cell in line[1:-1] if state.legal_mask >> cell & 1] or moves
        state = state.after(rng.choice(moves))
