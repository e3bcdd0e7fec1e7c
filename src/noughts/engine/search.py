"""Iterative deepening over whichever search suits the game."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Protocol

from noughts.engine import terms
from noughts.engine.avoiding import AvoidingSearch
from noughts.engine.budget import Budget, OutOfBudgetError
from noughts.engine.field import Cube, Field, Grid
from noughts.engine.lines import LineSearch
from noughts.engine.nested import NestedSearch
from noughts.rules import Game, State, cells_in

_SLOT_BYTES = 16
_MOST_TABLE_BYTES = 64 << 20
_table_bytes: float = _MOST_TABLE_BYTES
_ROOT_MOVES = 40


class Search(Protocol):
    def moves(self) -> list[int]:
        """The moves worth searching, the most promising first."""

    def impulses(self) -> list[int]:
        """Every move, as someone would rank them who forgot about the opponent."""

    def value(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        """A move's score for the mover. Outside `alpha` to `beta` it is only a bound."""


def limit_memory(spare_bytes: float) -> None:
    """For the whole process. A move may have two tables at once."""
    global _table_bytes
    _table_bytes = max(0, min(_MOST_TABLE_BYTES, spare_bytes / 2))


def warm_up(game: Game) -> None:
    """Build the tables that a game's first search would otherwise spend its time on."""
    search_for(game.start, Budget(nodes=0))


def memory_bits(budget: Budget) -> int:
    """A table sized to the job, since clearing a large one takes longer than a short search.

    A node budget alone decides it, if there is one, so that such a search repeats exactly.
    """
    nodes = budget.nodes_left if budget.nodes_left < math.inf else budget.seconds_left * 2e6
    return max(10, int(min(nodes / 2, _table_bytes / _SLOT_BYTES)).bit_length() - 1)


def field_of(state: State) -> Field:
    game = state.game
    field = Grid(game) if game.layout.kind == "flat" else Cube(game)
    field.set_up([cells_in(state.x), cells_in(state.o)], int(state.turn == "O"))
    return field


def search_for(state: State, budget: Budget, *, tactical: bool = True) -> Search:
    if not state.game.free_placement:
        return NestedSearch(state, budget, memory_bits(budget), False)
    if state.game.line_loses:
        return AvoidingSearch(state, budget)
    return LineSearch(field_of(state), budget, memory_bits(budget), tactical)


def best_move(
    search: Search,
    moves: Sequence[int],
    deepest: int = terms.DEEPEST,
    liking: Callable[[int], int] = lambda cell: 0,
) -> tuple[int, int]:
    """The best of some moves, and its score, as far as the budget lets it look.

    `liking` is added to a move's estimate, to make play vary.
    """
    order = list(moves)
    likings = {cell: liking(cell) for cell in order}
    best = 0
    with suppress(OutOfBudgetError):
        for depth in range(1, deepest + 1):
            alpha, width = -terms.WIN, 40 + abs(best) // 8
            for late, cell in enumerate(list(order)):
                if late >= _ROOT_MOVES and alpha > -terms.DECIDED:
                    break
                extra = likings[cell] if abs(alpha) < terms.DECIDED else 0
                bar = alpha - extra
                if late:
                    less = (depth > 3) * ((late > 2) + (late > 7) + (late > 15))
                    depths = (depth - less, depth) if less else (depth,)
                    if any(search.value(cell, d, bar, bar + 1) <= bar for d in depths):
                        continue
                    order.insert(0, order.pop(order.index(cell)))
                    value = search.value(cell, depth, bar, terms.WIN)
                    if value <= bar:
                        order.insert(1, order.pop(0))
                        continue
                else:
                    value = search.value(cell, depth, best - width, best + width)
                    if abs(value - best) >= width:
                        value = search.value(cell, depth, -terms.WIN, terms.WIN)
                best = value
                alpha = value + likings[cell] * (abs(value) < terms.DECIDED)
            if terms.WIN - abs(best) <= depth:
                break
    return order[0], best


def all_values(search: Search, moves: Sequence[int], deepest: int) -> Iterator[dict[int, int]]:
    """Every move's score, at one depth after another until the budget runs out."""
    with suppress(OutOfBudgetError):
        for depth in range(1, deepest + 1):
            yield {cell: search.value(cell, depth, -terms.WIN, terms.WIN) for cell in moves}


def chance(score: int) -> float:
    """A score as the share of the points to expect."""
    return 1 / (1 + math.exp(-max(-2000, min(2000, score)) / 200))
