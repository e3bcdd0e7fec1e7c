"""Makes a puzzle of up to three moves from a seed, in any game, by searching casual games."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from noughts.coach.assessment import MoveProver
from noughts.coach.puzzles.finding import lasting_defences
from noughts.coach.puzzles.puzzle import GRADES, Puzzle, defence_puzzle, win_puzzle
from noughts.coach.registry import coach_for
from noughts.engine import MOST_EXACT_CELLS, Budget, OutOfBudgetError
from noughts.i18n import Message, NoughtsError
from noughts.players import variant_tactics
from noughts.rules import Game, Outcome, State, cells_in

GENERATED_GRADES = GRADES[:3]

_SEARCH_SHARE = 0.8  # The rest of the time is kept for `_win_in_one`.
_NODES_PER_POSITION = 30_000
# The casual games in which puzzles are looked for.
_GAMES_TRIED = 120
_GAMES_TRIED_FOR_WIN_IN_ONE = 20
_LONGEST_GAME_PLIES = 70
_CAREFUL_SHARE = 0.85
_MOST_CELLS_PLAYED_ANYWHERE = 81


def puzzle_at(state: State, budget: Budget | None = None) -> Puzzle | None:
    """The puzzle that a position holds, if it has both a right and a wrong answer."""
    coach, moves = coach_for(state.game), state.legal_moves
    with suppress(OutOfBudgetError):
        prover = MoveProver(state, (budget or Budget()).part(nodes=_NODES_PER_POSITION))
        for grade in GENERATED_GRADES:
            answers = tuple(cell for cell in moves if prover.wins(cell, coach.plies_to_win(grade)))
            if len(answers) == len(moves):
                return None
            if answers:
                return win_puzzle(state, grade, answers)
        for grade in GENERATED_GRADES:
            holding = (cell for cell in moves if not prover.loses(cell, coach.plies_to_lose(grade)))
            defences = list(islice(holding, 2))
            if len(defences) <= 1 and len(defences) < len(moves):
                lasting = lasting_defences(state, defences, prover)
                return defence_puzzle(state, grade, lasting) if lasting else None
    return None


def generate(
    game: Game, grade: int, seed: int, seconds: float = math.inf, parent: Budget | None = None
) -> Puzzle:
    """A seed gives the same puzzle on any machine, unless the time runs out.

    Where a grade is rare or time is short, a near one stands in. Cancelling `parent` stops it.
    """
    rng, nearest = Random(f"{game.key} {grade} {seed}"), None
    kind, budget = (
        rng.choice(["win", "win", "defend"]),
        Budget(seconds * _SEARCH_SHARE, parent=parent),
    )
    # A game on a small board takes so little time that it is never cut short.
    game_budget = budget if game.size > MOST_EXACT_CELLS else budget.unlimited()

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


def _win_in_one(game: Game, rng: Random) -> Puzzle | None:
    """A puzzle that takes no search: X fills one line, while O plays at random."""
    for _ in range(_GAMES_TRIED_FOR_WIN_IN_ONE):
        state, line = game.start, rng.choice(game.lines)
        while not state.outcome:
            moves = state.legal_moves
            if state.mark_count >= 2 * (game.line_length - 1):
                answers = _immediate_wins(state)
                if 0 < len(answers) < len(moves):
                    return win_puzzle(state, 1, answers)
            on_line = [cell for cell in line if cell in moves] if state.turn == "X" else []
            state = state.after(rng.choice(on_line or moves))
    return None


def _immediate_wins(state: State) -> tuple[int, ...]:
    """In Ultimate an obvious win may take only a small board, which does not count here."""
    cells = variant_tactics.tactics_for(state.game).obvious_wins(state)
    return tuple(cell for cell in cells if state.after(cell).outcome == Outcome(state.turn))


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
