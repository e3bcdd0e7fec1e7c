# cython: infer_types=True
"""PUCT for Ultimate: a tree search that the network guides, and that proves what it can.

A simulation walks down the tree by the most urgent moves, has the network judge the position where
the tree ends, and adds that value to every node on the way. It counts as one node of a budget.
"""

import math
from array import array

import cython

from noughts.engine import bits
from noughts.engine.budget import Budget
from noughts.engine.evaluation.ultimate_network import OUTPUT_SCALE, UltimateNetwork
from noughts.engine.evaluation.ultimate_position import UltimatePosition
from noughts.engine.node_counter import NodeCounter
from noughts.engine.search import ultimate_tree
from noughts.engine.search.ultimate_tree import UltimateTree
from noughts.rules import State

# Compiled code can read these only as C variables of its own module.
_CERTAIN = ultimate_tree.CERTAIN
_WHOLE_PRIOR = ultimate_tree.WHOLE_PRIOR
_UNPROVEN = ultimate_tree.UNPROVEN
_DRAWN = ultimate_tree.DRAWN
_WON = ultimate_tree.WON

_POLICY_TEMPERATURE = 1.2

# Tables stand in for the exponential function. They take one of the network's outputs in steps.
_OUTPUT_STEP = OUTPUT_SCALE // 128
_MOST_STEPS = 1024


def _shares_by_step() -> "array[int]":
    """By log-odds, from -_MOST_STEPS: the share of the points."""
    log_odds = [step * _OUTPUT_STEP / OUTPUT_SCALE for step in range(-_MOST_STEPS, _MOST_STEPS + 1)]
    return array("i", [round(_CERTAIN / (1 + math.exp(-number))) for number in log_odds])


def _weights_by_step() -> "array[int]":
    """By how far a move's logit is below the best one: its weight in the policy."""
    gaps = [step * _OUTPUT_STEP / OUTPUT_SCALE for step in range(_MOST_STEPS + 1)]
    return array("i", [round(_WHOLE_PRIOR * math.exp(-gap / _POLICY_TEMPERATURE)) for gap in gaps])


_SHARES = _shares_by_step()
_WEIGHTS = _weights_by_step()


class UltimatePuct:
    def __init__(
        self, state: State, budget: Budget, network: UltimateNetwork, tree: UltimateTree
    ) -> None:
        """The tree must be empty, or have `state` at its root."""
        self.counter = NodeCounter(budget)
        self.network = network
        self.tree = tree
        self.root = UltimatePosition(state)
        self.position = UltimatePosition(state)
        self.shares = _SHARES
        self.weights = _WEIGHTS
        self.path = array("i", [0]) * 83  # These are the nodes from the root to the leaf.
        self.cells = array("i", [0]) * 81
        self.policy = array("i", [0]) * 81
        if not self.tree.is_expanded(0):
            self.clear_tree()

    def clear_tree(self) -> None:
        """Leave only the root and its moves."""
        self.tree.clear()
        self.position.copy_from(self.root)
        self.tree.add_value(0, self._expand(0))

    def simulate(self, count: int, bonuses: "array[int]") -> bool:
        """Run some simulations, and return whether the choice at the root is still open.

        `bonuses` has a value to add for each cell, or EXCLUDED. It may raise OutOfBudgetError.
        """
        self.bonuses = bonuses
        with cython.nogil:
            still_open = self._simulate(count)
        self.counter.raise_if_stopped()
        return still_open

    def _simulate(self, count: int) -> bool:
        for _ in range(count):
            if self.tree.is_full():
                self.tree.keep_subtree(0)
            node = self.tree.most_urgent_root_move(self.bonuses)
            if node == 0:
                return False
            if self.counter.count_node():
                break
            self._back_up(self._descend(node))
        return True

    def _descend(self, node: int) -> int:
        """Play from one of the root's children to a leaf, and return the leaf's depth."""
        self.position.copy_from(self.root)
        depth = 1
        while True:
            self.path[depth] = node
            self.position.play(self.tree.cell(node))
            if not self.tree.is_expanded(node) or self.tree.proof(node) != _UNPROVEN:
                return depth
            node = self.tree.most_urgent_child(node)
            depth += 1

    def _back_up(self, depth: int) -> None:
        """Judge the leaf, and pass its proof or its value up the path."""
        proof = self.tree.proof(self.path[depth])
        if proof == _UNPROVEN:
            proof = self._plain_proof()
        value = self._expand(self.path[depth]) if proof == _UNPROVEN else 0
        while proof != _UNPROVEN:
            value = _CERTAIN - self.tree.add_proof(self.path[depth], proof)
            depth -= 1
            proof = self.tree.proof_from_children(self.path[depth]) if depth else _UNPROVEN
        while depth >= 0:
            self.tree.add_value(self.path[depth], value)
            value = _CERTAIN - value
            depth -= 1

    def _plain_proof(self) -> int:
        if self.position.is_lost():
            return _WON
        if self.position.can_win_at_once():
            return _WON + 1
        return _DRAWN if self.position.is_dead_draw() else _UNPROVEN

    def _expand(self, node: int) -> int:
        """Give a leaf its children, and return its value for the player who moved into it."""
        log_odds = self.network.evaluate(self.position)
        count = self._list_moves()
        best_logit = self.policy[0]
        for index in range(1, count):
            best_logit = max(best_logit, self.policy[index])
        total = 0
        for index in range(count):
            steps = (best_logit - self.policy[index]) // _OUTPUT_STEP
            self.policy[index] = self.weights[min(steps, _MOST_STEPS)]
            total += self.policy[index]
        for index in range(count):
            self.tree.add_child(node, self.cells[index], self.policy[index] * _WHOLE_PRIOR // total)
        steps = max(0, _MOST_STEPS * _OUTPUT_STEP + _OUTPUT_STEP // 2 - log_odds) // _OUTPUT_STEP
        return self.shares[min(steps, 2 * _MOST_STEPS)]

    def _list_moves(self) -> int:
        """Write the legal moves in `cells` and their logits in `policy`, and return how many."""
        count = 0
        boards = self.position.playable
        while boards:
            board = bits.lowest(boards)
            boards &= boards - 1
            free = self.position.free_places(board)
            while free:
                self.cells[count] = 9 * board + bits.lowest(free)
                self.policy[count] = self.network.move_logit(self.cells[count])
                free &= free - 1
                count += 1
        return count
