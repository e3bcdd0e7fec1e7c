"""Proves wins of a given length, and finds their lines.

Lengths count the winner's own moves. Any function may raise OutOfBudgetError.

K in a row on a large board is proven by threat search, where the winner plays only threats. That
misses no win in up to three moves. `wins_within` lets the first move be any move, and so misses
none in up to four.
"""

from collections.abc import Iterable, Sequence

from noughts.coach.assessment import MoveProver
from noughts.coach.puzzles.puzzle import GRADES
from noughts.coach.registry import coach_for
from noughts.engine import MOST_EXACT_CELLS, Budget, engine_for, search_for
from noughts.players import tactics
from noughts.rules import Game, State

_MOVES_THAT_THREATS_COVER = 3
_TABLE_BYTES = 2 << 20  # Many provers are made, and each has a table to clear.


def misses_no_win(game: Game, moves: int) -> bool:
    """Whether it is certain, when `wins_within` says that a move does not win."""
    return not uses_threat_search(game) or moves <= _MOVES_THAT_THREATS_COVER + 1


def uses_threat_search(game: Game) -> bool:
    return game.size > MOST_EXACT_CELLS and engine_for(game).has_threat_search


def prover_for(state: State, budget: Budget) -> MoveProver:
    return MoveProver(
        state,
        Budget(budget.seconds_left, budget.nodes_left, table_bytes=_TABLE_BYTES, parent=budget),
    )


def winning_moves(state: State, moves: int, budget: Budget) -> tuple[int, ...]:
    """The moves that win in time. A threat search may miss some, beyond three moves."""
    prover = prover_for(state, budget)
    plies = coach_for(state.game).plies_to_win(moves)
    return tuple(cell for cell in state.legal_moves if prover.wins(cell, plies))


def shortest_win(
    state: State, budget: Budget, most_moves: int = GRADES[-1]
) -> tuple[int, tuple[int, ...]] | None:
    """The fewest moves for which there are `winning_moves`, and those."""
    prover, coach, cells = prover_for(state, budget), coach_for(state.game), state.legal_moves
    for moves in range(1, most_moves + 1):
        plies = coach.plies_to_win(moves)
        if answers := tuple(cell for cell in cells if prover.wins(cell, plies)):
            return moves, answers
    return None


def wins_within(state: State, cell: int, moves: int, budget: Budget) -> bool:
    """Whether a move wins in time, be it a threat or not. True is always certain."""
    if prover_for(state, budget).wins(cell, coach_for(state.game).plies_to_win(moves)):
        return True
    after = state.after(cell)
    if after.outcome or moves <= _MOVES_THAT_THREATS_COVER or not uses_threat_search(state.game):
        return False
    return holding_reply(after, likeliest_first(after), moves - 1, budget) is None


def holding_reply(state: State, replies: Iterable[int], moves: int, budget: Budget) -> int | None:
    """The first of the defender's replies after which no win in so many moves is found."""
    prover, plies = prover_for(state, budget), _plies_after_move(state.game, moves)
    return next((reply for reply in replies if not prover.loses(reply, plies)), None)


def likeliest_first(state: State) -> list[int]:
    """Every legal move, in the order in which a search would try them."""
    listed = search_for(state, Budget(nodes=0)).moves()
    return list(dict.fromkeys([*listed, *state.legal_moves]))


def winning_line(state: State, cell: int, moves: int, budget: Budget) -> tuple[int, ...]:
    """Both sides' moves to the end of the game, from one that is proven to win in time."""
    line, state = [cell], state.after(cell)
    while not state.outcome:
        line.append(_longest_defence(state, moves - 1, budget))
        state = state.after(line[-1])
        if state.outcome:
            break
        win = shortest_win(state, budget, moves - 1)
        assert win, "every defence has been proven to lose"
        moves, answers = win
        line.append(plainest(state, answers))
        state = state.after(line[-1])
    return tuple(line)


def plainest(state: State, cells: Sequence[int]) -> int:
    """Of equally good moves, the one that a person would look at first."""
    return tactics.most_promising(state, list(cells))[0]


def _longest_defence(state: State, moves_left: int, budget: Budget) -> int:
    prover, coach = prover_for(state, budget), coach_for(state.game)
    holding = coach.plausible_defences(state)
    for plies in map(coach.plies_to_lose, range(1, moves_left + 1)):
        if len(holding) > 1 and plies < _plies_after_move(state.game, moves_left):
            holding = [cell for cell in holding if not prover.loses(cell, plies)] or holding
    return plainest(state, holding)


def _plies_after_move(game: Game, moves_left: int) -> int:
    """The plies that follow a move of the winner's, when the win takes so many moves more."""
    return coach_for(game).plies_to_win(moves_left + 1) - 1
