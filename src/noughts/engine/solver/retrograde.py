"""Retrograde analysis of the vanishing game, which has cycles that a forward search cannot end.

It works back from the finished positions, a ply at a time. A position is won as soon as one move
leads to a lost one, and lost once every move leads to a won one. Whatever is never reached is a
draw. It covers every position that can be set up, whether or not play can reach it.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from noughts.rules import Game, Side, State, cells_in, mask_of, other_side
from noughts.rules.variants.vanishing import MOST_MARKS, Order, order_after, vanishing_state

_NOT_WON = 255


class Entry(NamedTuple):
    """A position as seen by the attacker, which is the side whose wins are being looked for."""

    attacker: Order
    defender: Order
    attacker_to_move: bool

    @classmethod
    def of(cls, state: State, attacker: Side) -> "Entry":
        own, theirs = (state.marks_in_order(side) for side in (attacker, other_side(attacker)))
        return cls(tuple(own), tuple(theirs), state.turn == attacker)


class _Orders:
    """Numbers every order that one side's marks can have, and lists the moves between them."""

    def __init__(self, game: Game) -> None:
        cells = range(game.size)
        orders = [order for count in range(MOST_MARKS + 1) for order in permutations(cells, count)]
        self.numbers = {order: number for number, order in enumerate(orders)}
        self.masks = list(map(mask_of, orders))
        self.lines = [number for number, mask in enumerate(self.masks) if mask in game.line_masks]
        self.images = [
            [self.numbers[tuple(symmetry[cell] for cell in order)] for order in orders]
            for symmetry in (cells, *game.symmetries())
        ]
        """For each symmetry, starting with the identity, what it makes of each order."""
        self.successors: list[dict[int, int]] = [{} for _ in orders]
        """For each order that is no line, the order after a move on each cell."""
        self.predecessors: list[list[int]] = [[] for _ in orders]
        for number, order in enumerate(orders):
            if self.masks[number] not in game.line_masks:
                for cell in cells_in(game.board_mask & ~self.masks[number]):
                    after = self.successors[number][cell] = self.numbers[order_after(order, cell)]
                    self.predecessors[after].append(number)


class WinTable:
    """The plies in which the attacker can force a line, from every position."""

    def __init__(self, game: Game, draws: Collection[Entry] = ()) -> None:
        """A move that leads to one of the `draws` ends the game as a draw."""
        self._orders = orders = _Orders(game)
        self._count = len(orders.masks)
        # A position and its mirror image are alike only if neither is among the draws.
        self._images = orders.images[:1] if draws else orders.images
        self._draws = {self._index(entry) for entry in draws}
        self._plies = bytearray([_NOT_WON]) * (2 * self._count**2)
        self.longest_win = self._fill()

    def plies_to_win(self, entry: Entry) -> int | None:
        plies = self._plies[self._index(entry)]
        return None if plies == _NOT_WON else plies

    def _index(self, entry: Entry) -> int:
        numbers = self._orders.numbers
        first = self._count**2 if entry.attacker_to_move else 0
        return first + numbers[entry.attacker] * self._count + numbers[entry.defender]

    def _fill(self) -> int:
        """Returns the length of the longest win."""
        masks, lines = self._orders.masks, self._orders.lines
        unfinished = [order for order in range(self._count) if order not in lines]
        finished = (
            (line, order)
            for line in lines
            for order in unfinished
            if not masks[line] & masks[order]
        )
        plies, frontier = 0, self._store(finished, 0)
        while frontier:
            plies += 1
            step_back = self._attacker_moved_from if plies % 2 else self._defender_moved_from
            frontier = self._store(step_back(frontier), plies)
        return plies

    def _store(self, positions: Iterator[tuple[int, int]], plies: int) -> list[tuple[int, int]]:
        """Store the new wins and their images. Returns one of each, to work back from."""
        table, count, frontier = self._plies, self._count, []
        first = count**2 if plies % 2 else 0
        for attacker, defender in positions:
            index = first + attacker * count + defender
            if table[index] == _NOT_WON:
                for image in self._images:
                    table[first + image[attacker] * count + image[defender]] = plies
                if index not in self._draws:
                    frontier.append((attacker, defender))
        return frontier

    def _attacker_moved_from(self, frontier: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        masks, predecessors = self._orders.masks, self._orders.predecessors
        for attacker, defender in frontier:
            for before in predecessors[attacker]:
                if not masks[before] & masks[defender]:
                    yield before, defender

    def _defender_moved_from(self, frontier: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """Only the positions in which every other move loses too."""
        orders, table, draws = self._orders, self._plies, self._draws
        for attacker, defender in frontier:
            taken, row = orders.masks[attacker], (self._count + attacker) * self._count
            for before in orders.predecessors[defender]:
                if orders.masks[before] & taken:
                    continue
                for cell, after in orders.successors[before].items():
                    escapes = table[row + after] == _NOT_WON or row + after in draws
                    if escapes and not taken >> cell & 1:
                        break
                else:
                    yield attacker, before


@lru_cache(maxsize=1)
def _table_without_repetition(game: Game) -> WinTable:
    return WinTable(game)


@lru_cache(maxsize=8)
def _table_with_draws(game: Game, draws: frozenset[Entry]) -> WinTable:
    return WinTable(game, draws)


class RetrogradeProver:
    """Exact answers about a position and those one move after it.

    In a match it also counts repetitions. A fastest win never comes back to a position, so only
    those that have already come up twice can spoil it, and then only if they are wins.
    """

    def __init__(self, state: State) -> None:
        plain = _table_without_repetition(state.game)
        repeated = vanishing_state(state).drawing_positions()
        self._tables: dict[Side, WinTable] = {}
        for side in state.turn, other_side(state.turn):
            entries = (Entry.of(position, side) for position in repeated)
            draws = frozenset(filter(plain.plies_to_win, entries))
            self._tables[side] = _table_with_draws(state.game, draws) if draws else plain
        self.longest_win = max(table.longest_win for table in self._tables.values())

    def forces_win(self, state: State, side: Side, plies: int) -> bool:
        needed = self._tables[side].plies_to_win(Entry.of(state, side))
        return needed is not None and needed <= plies
