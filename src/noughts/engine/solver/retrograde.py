"""Retrograde analysis of the vanishing game, which has cycles that a forward search cannot end.

It works back from the finished positions, a ply at a time. A position is won as soon as one move
leads to a lost one, and lost once every move leads to a won one. Whatever is never reached is a
draw. It covers every position that can be set up, whether or not play can reach it.
"""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import chain, permutations

from noughts.rules import SIDES, Game, Side, State, cells_in, mask_of, other_side
from noughts.rules.variants.vanishing import MOST_MARKS, Order, order_after, vanishing_state

NOT_WON = 255

Node = tuple[int, int, bool]
"""A position as seen by the attacker, which is the side whose wins are being looked for: the
numbers of the attacker's order of marks and of the defender's, and whether the attacker is to move.
"""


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
    """The plies in which the attacker can force a line, from every position, or else NOT_WON."""

    def __init__(self, game: Game) -> None:
        self._orders = _Orders(game)
        self._count = len(self._orders.masks)
        self._plies = bytearray([NOT_WON]) * (2 * self._count**2)
        self.longest_win = self._fill()

    def node(self, attacker: Order, defender: Order, *, attacker_to_move: bool) -> Node:
        return self._orders.numbers[attacker], self._orders.numbers[defender], attacker_to_move

    def plies(self, node: Node) -> int:
        attacker, defender, attacker_to_move = node
        first = self._count**2 if attacker_to_move else 0
        return self._plies[first + attacker * self._count + defender]

    def changes_for(self, draws: Collection[Node]) -> dict[Node, int]:
        """The plies that may differ if a move to any of some won positions draws the game.

        Only the wins that rest on those positions are worked out again.
        """
        changes, pending = dict[Node, int](), list(draws)
        while pending:
            node = pending.pop()
            for parent in self._parents(node):
                if self.plies(node) < self.plies(parent) < NOT_WON and parent not in changes:
                    changes[parent] = NOT_WON
                    pending.append(parent)

        def plies_after_move(child: Node) -> int:
            return NOT_WON if child in draws else changes.get(child, self.plies(child))

        improved, nearest_first = True, sorted(changes, key=self.plies)
        while improved:
            improved = False
            for node in nearest_first:
                _, _, attacker_to_move = node
                best = min if attacker_to_move else max
                plies = 1 + best(map(plies_after_move, self._children(node)))
                if plies < changes[node]:
                    changes[node], improved = plies, True
        return changes

    def _children(self, node: Node) -> list[Node]:
        attacker, defender, attacker_to_move = node
        mover, other = (attacker, defender) if attacker_to_move else (defender, attacker)
        taken, moves = self._orders.masks[other], self._orders.successors[mover]
        orders = [after for cell, after in moves.items() if not taken >> cell & 1]
        if attacker_to_move:
            return [(after, defender, False) for after in orders]
        return [(attacker, after, True) for after in orders]

    def _parents(self, node: Node) -> list[Node]:
        attacker, defender, attacker_to_move = node
        masks, earlier = self._orders.masks, self._orders.predecessors
        if attacker_to_move:
            taken = masks[attacker]
            return [
                (attacker, order, False) for order in earlier[defender] if not masks[order] & taken
            ]
        taken = masks[defender]
        return [(order, defender, True) for order in earlier[attacker] if not masks[order] & taken]

    def _fill(self) -> int:
        """Returns the length of the longest win."""
        masks, lines = self._orders.masks, self._orders.lines
        unfinished = [order for order in range(self._count) if order not in lines]
        finished = (
            (line, order, False)
            for line in lines
            for order in unfinished
            if not masks[line] & masks[order]
        )
        plies, frontier = 0, self._store(finished, 0)
        while frontier:
            plies += 1
            parents: Iterable[Node] = chain.from_iterable(map(self._parents, frontier))
            if plies % 2 == 0:
                parents = filter(self._has_no_defence, parents)
            frontier = self._store(parents, plies)
        return plies - 1

    def _has_no_defence(self, node: Node) -> bool:
        """It is the hot loop, so it reads the table directly and not through `_children`."""
        attacker, defender, _ = node
        taken, row = self._orders.masks[attacker], (self._count + attacker) * self._count
        for cell, after in self._orders.successors[defender].items():
            if not taken >> cell & 1 and self._plies[row + after] == NOT_WON:
                return False
        return True

    def _store(self, wins: Iterable[Node], plies: int) -> list[Node]:
        """Store the new wins and their mirror images. Returns one of each, to work back from."""
        table, count, frontier = self._plies, self._count, []
        first = count**2 if plies % 2 else 0
        for node in wins:
            attacker, defender, _ = node
            if table[first + attacker * count + defender] == NOT_WON:
                for image in self._orders.images:
                    table[first + image[attacker] * count + image[defender]] = plies
                frontier.append(node)
        return frontier


_win_table = cache(WinTable)


@lru_cache(maxsize=16)
def _changes(game: Game, draws: frozenset[Node]) -> dict[Node, int]:
    return _win_table(game).changes_for(draws)


class RetrogradeProver:
    """Exact answers about a position and those one move after it.

    In a match it also counts repetitions. A fastest win never comes back to a position, so only
    those that have already come up twice can spoil it.
    """

    def __init__(self, state: State) -> None:
        self._table = table = _win_table(state.game)
        repeated = vanishing_state(state).drawing_positions()
        self._changes: dict[Side, dict[Node, int]] = {}
        self.longest_win = table.longest_win
        for side in SIDES:
            nodes = (self._node(position, side) for position in repeated)
            draws = frozenset(node for node in nodes if table.plies(node) != NOT_WON)
            changes = self._changes[side] = _changes(state.game, draws)
            self.longest_win = max({self.longest_win, *changes.values()} - {NOT_WON})

    def forces_win(self, state: State, side: Side, plies: int) -> bool:
        node = self._node(state, side)
        needed = self._changes[side].get(node, self._table.plies(node))
        return needed != NOT_WON and needed <= plies

    def _node(self, state: State, attacker: Side) -> Node:
        orders = vanishing_state(state).marks_in_order
        own, theirs = orders(attacker), orders(other_side(attacker))
        return self._table.node(own, theirs, attacker_to_move=state.turn == attacker)
