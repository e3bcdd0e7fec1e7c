"""How the computer plays Swap2: it looks for even openings, and takes the side that looks better.

No opening is stored. Random ones are searched a little, the most even of them are searched further,
and so on until one is left.
"""

from random import Random

from noughts.engine import Budget, best_candidate, chance_of
from noughts.protocol.opening import ComputerTurn, OpeningTask
from noughts.rules import State, cells_in, mask_of

EVEN_MARGIN = 0.06
"""A position counts as even if X's share of the points is within this much of a half."""

_CANDIDATES_BY_ROUND = 36, 12, 4
"""Each round has an equal share of the budget, and passes its most even candidates on."""
_REACH = 3  # A stone is placed within this many rows and columns of another.
_SHARE_FOR_FIRST_LOOK = 0.3  # It shows whether the rest should go on finding two more stones.
_MORE_STONES_RATE = 0.5  # How often an even position is answered with two more stones.


def answer(state: State, task: OpeningTask, rng: Random, budget: Budget) -> ComputerTurn:
    """The budget must be limited. There is an answer even if it is spent."""
    if not task.options:
        return ComputerTurn(None, even_stones(state, task.stones_to_place, rng, budget))
    if "more" in task.options and rng.random() < _MORE_STONES_RATE:
        first_look = x_chance(state, budget.part(_SHARE_FOR_FIRST_LOOK))
        if abs(first_look - 0.5) < EVEN_MARGIN:
            return ComputerTurn("more", even_stones(state, 2, rng, budget))
    return ComputerTurn("X" if x_chance(state, budget) > 0.5 else "O")


def x_chance(state: State, budget: Budget) -> float:
    """X's share of the points to expect, as far as a search within the budget can tell."""
    chance = chance_of(best_candidate(state, budget).score)
    return chance if state.turn == "X" else 1 - chance


def even_stones(state: State, count: int, rng: Random, budget: Budget) -> list[int]:
    """The cells for the next stones, in turn, after which neither side looks better."""
    candidates = [_random_stones(state, count, rng) for _ in range(_CANDIDATES_BY_ROUND[0])]
    for index, kept in enumerate(_CANDIDATES_BY_ROUND):
        round_budget = budget.part(1 / (len(_CANDIDATES_BY_ROUND) - index))
        candidates = _most_even_first(state, candidates[:kept], round_budget) or candidates
    return candidates[0]


def _most_even_first(state: State, candidates: list[list[int]], budget: Budget) -> list[list[int]]:
    """Any that the budget does not reach are left out."""
    ranked = []
    for index, cells in enumerate(candidates):
        if budget.spent:
            break
        share = budget.part(1 / (len(candidates) - index))
        chance = x_chance(state.states_along(cells)[-1], share)
        ranked.append((abs(chance - 0.5), index))
    return [candidates[index] for _, index in sorted(ranked)]


def _random_stones(state: State, count: int, rng: Random) -> list[int]:
    """Each is near an earlier stone and off the board's edge, where there is such a cell."""
    layout, cells = state.game.layout, []
    for _ in range(count):
        rows, columns = range(1, layout.height - 1), range(1, layout.width - 1)
        if state.mark_count:
            row, column = divmod(rng.choice(cells_in(state.x | state.o)), layout.width)
            rows, columns = _within_reach(rows, row), _within_reach(columns, column)
        area = mask_of(row * layout.width + column for row in rows for column in columns)
        cells.append(rng.choice(cells_in(area & state.legal_mask) or state.legal_moves))
        state = state.after(cells[-1])
    return cells


def _within_reach(span: range, centre: int) -> range:
    return range(max(span.start, centre - _REACH), min(span.stop, centre + _REACH + 1))
