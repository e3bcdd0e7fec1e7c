"""Keeps the last tree of Ultimate's search, so that the next move can start from what it found."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from noughts.engine.budget import Budget
from noughts.engine.evaluation.ultimate_network import UltimateNetwork
from noughts.engine.evaluation.weight_file import NETWORKS, read_weights
from noughts.engine.search.ultimate_tree import NODE_BYTES, UltimateTree
from noughts.rules import State

if TYPE_CHECKING:
    from array import array

_FEWEST_NODES = 1 << 12
_MOST_TREE_BYTES = 64 << 20
_NODES_PER_SIMULATION = 16
_SIMULATIONS_PER_SECOND = 1.5e6  # This allows for those that are kept from the last move.


class _Kept(NamedTuple):
    root: State
    network: UltimateNetwork
    tree: UltimateTree


_kept: deque[_Kept] = deque(maxlen=1)


@cache
def shipped_weights() -> "dict[str, array[int]]":
    return read_weights(NETWORKS / "ultimate.zip")


@contextmanager
def network_and_tree(
    state: State, budget: Budget
) -> Iterator[tuple[UltimateNetwork, UltimateTree]]:
    """Lend them to one search. The tree is empty, or has `state` at its root."""
    most_nodes = _most_nodes(budget)
    try:
        root, network, tree = _kept.pop()
    except IndexError:
        network, tree = UltimateNetwork(shipped_weights()), UltimateTree(most_nodes)
    else:
        fits = most_nodes <= tree.most_nodes <= budget.table_bytes / NODE_BYTES
        if budget.repeatable or not fits:
            del tree  # This frees its memory before the next is made.
            tree = UltimateTree(most_nodes)
        elif (node := _find(state, tree, 0, root)) is None:
            tree.clear()
        elif node:
            tree.keep_subtree(node)
    try:
        yield network, tree
    finally:
        _kept.append(_Kept(state, network, tree))


def _most_nodes(budget: Budget) -> int:
    """A power of two that suits the job, since clearing a large tree takes a while."""
    simulations = budget.nodes_left
    if simulations == math.inf:
        simulations = budget.seconds_left * _SIMULATIONS_PER_SECOND
    most_bytes = min(_MOST_TREE_BYTES, budget.table_bytes)
    nodes = min(simulations * _NODES_PER_SIMULATION, most_bytes / NODE_BYTES)
    return 1 << int(max(_FEWEST_NODES, nodes)).bit_length() - 1


def _find(wanted: State, tree: UltimateTree, node: int, state: State) -> int | None:
    """The node of a position, at or below the `node` that stands for `state`."""
    if (state.x, state.o) == (wanted.x, wanted.o):
        return node if (state.turn, state.legal_mask) == (wanted.turn, wanted.legal_mask) else None
    for branch in tree.branches(node):
        if wanted.owner(branch.cell) == state.turn:
            found = _find(wanted, tree, branch.node, state.after(branch.cell))
            if found is not None:
                return found
    return None
