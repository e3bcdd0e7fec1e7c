# cython: infer_types=True
"""The tree of Ultimate's PUCT search, in one array of integers.

A node is known by the index of its first word, and the root is 0. A node's children lie side by
side. Its four words are:

    0   the mean of its values, each a share of the points for the player who moved into it
    1   its visits
    2   its first child << 7 | how many children it has
    3   its prior << 16 | its proof << 7 | its move

A proof is UNPROVEN, DRAWN, or WON plus the plies that are left in a decided game. So the player
who moved into a node wins if that number of plies is even.
"""

from array import array
from typing import NamedTuple

CERTAIN = 1 << 30
"""The value of a win. A loss is 0."""
WHOLE_PRIOR = (1 << 15) - 1
UNPROVEN = 0
DRAWN = 1
WON = 2
NODE_BYTES = 16
EXCLUDED = -CERTAIN
"""The bonus of a root move that is not to be searched."""

# Compiled code can read these only as C variables.
_CERTAIN = CERTAIN
_UNPROVEN = UNPROVEN
_DRAWN = DRAWN
_WON = WON
_EXCLUDED = EXCLUDED

# A child's urgency is its mean + exploration * prior * (parent's visits) ** power / (1 + visits).
_EXPLORATION = 0.4
_EXPLORATION_POWER = 0.52
# A move that has not been tried is taken to be this much worse than its position.
_FIRST_PLAY_REDUCTION = round(0.08 * CERTAIN)
_UNTRIED_AT_ROOT = 1 << 60  # Every move there is tried before any is tried again.

# A table has the factor of the prior, by the parent's visits. Beyond it they are halved until they
# fit, and each halving is made up for by a factor with 10 bits after the point.
_TABLED_VISITS = 2048
_SCALE_AT_ONE_VISIT = _EXPLORATION * CERTAIN / WHOLE_PRIOR
_SCALES: "array[int]" = array(
    "i", [round(_SCALE_AT_ONE_VISIT * n**_EXPLORATION_POWER) for n in range(_TABLED_VISITS)]
)
_DOUBLING_FACTOR: int = round(1024 * 2**_EXPLORATION_POWER)

_SPARE_SHARE = 3  # Pruning keeps at most one node in this many.
# It keeps the children of a node that has its share of the visits. The share is set so that they
# seldom fill the spare array.
_WORDS_PER_KEPT_VISIT = 256


class Branch(NamedTuple):
    """A node, as it is read from outside."""

    node: int
    cell: int
    mean: int
    visits: int
    proof: int
    prior: int


class UltimateTree:
    def __init__(self, most_nodes: int) -> None:
        """`most_nodes` includes the spare room that pruning needs."""
        spare_nodes = most_nodes // (1 + _SPARE_SHARE)
        self.words = array("i", [0]) * (4 * (most_nodes - spare_nodes))
        self.spare = array("i", [0]) * (4 * spare_nodes)
        self.scales = _SCALES
        self.end = 4
        self.most_nodes = most_nodes

    def clear(self) -> None:
        for word in range(4):
            self.words[word] = 0
        self.end = 4

    def branches(self, node: int) -> list[Branch]:
        return [
            Branch(n, self.cell(n), self.mean(n), self.visits(n), self.proof(n), self._prior(n))
            for n in range(self._first_child(node), self._end_of_children(node), 4)
        ]

    def count_children(self, node: int) -> int:
        return self.words[node + 2] & 127

    def child(self, node: int, index: int) -> int:
        return self._first_child(node) + 4 * index

    def mean(self, node: int) -> int:
        return self.words[node]

    def visits(self, node: int) -> int:
        return self.words[node + 1]

    def cell(self, node: int) -> int:
        return self.words[node + 3] & 127

    def proof(self, node: int) -> int:
        return self.words[node + 3] >> 7 & 511

    def is_expanded(self, node: int) -> bool:
        return self.words[node + 2] != 0

    def is_full(self) -> bool:
        return self.end + 4 * 81 > len(self.words)

    def add_child(self, parent: int, cell: int, prior: int) -> None:
        """A node's children must be added one straight after another."""
        if not self.is_expanded(parent):
            self.words[parent + 2] = self.end << 7
        self.words[parent + 2] += 1
        child = self.end
        self.words[child] = 0
        self.words[child + 1] = 0
        self.words[child + 2] = 0
        self.words[child + 3] = prior << 16 | cell
        self.end += 4

    def most_urgent_child(self, node: int) -> int:
        scale = self._exploration_scale(node)
        first_play = _CERTAIN - self.mean(node) - _FIRST_PLAY_REDUCTION
        best = child = self._first_child(node)
        end = self._end_of_children(node)
        best_urgency = -_CERTAIN
        while child < end:
            urgency = self._urgency(child, scale, first_play)
            if urgency > best_urgency:
                best_urgency = urgency
                best = child
            child += 4
        return best

    def most_urgent_root_move(self, bonuses: "array[int]") -> int:
        """The same at the root, with a bonus for each cell. It is 0 if the choice is proven."""
        scale = self._exploration_scale(0)
        best = 0
        best_urgency = -_CERTAIN
        all_proven = True
        for child in range(self._first_child(0), self._end_of_children(0), 4):
            bonus = bonuses[self.cell(child)]
            if bonus == _EXCLUDED:
                continue
            if self._is_won(child):
                return 0
            if self.proof(child) == _UNPROVEN:
                all_proven = False
            urgency = self._urgency(child, scale, 0) + bonus
            if self.visits(child) == 0:
                urgency += _UNTRIED_AT_ROOT
            if urgency > best_urgency:
                best_urgency = urgency
                best = child
        return 0 if all_proven else best

    def add_value(self, node: int, value: int) -> None:
        visits = self.visits(node)
        total = self.mean(node)
        total = total * visits + value + visits // 2
        self.words[node] = total // (visits + 1)
        self.words[node + 1] = visits + 1

    def add_proof(self, node: int, proof: int) -> int:
        """Count a visit to a proven node, and return its value."""
        self.words[node + 3] |= proof << 7
        self.words[node + 1] += 1
        if proof == _DRAWN:
            self.words[node] = _CERTAIN // 2
        elif self._is_won(node):
            self.words[node] = _CERTAIN
        else:
            self.words[node] = -_CERTAIN  # This keeps it from ever being the most urgent.
        return max(0, self.mean(node))

    def proof_from_children(self, node: int) -> int:
        longest_loss = _WON
        any_drawn = any_unproven = False
        for child in range(self._first_child(node), self._end_of_children(node), 4):
            proof = self.proof(child)
            if proof == _UNPROVEN:
                any_unproven = True
            elif proof == _DRAWN:
                any_drawn = True
            elif self._is_won(child):
                return proof + 1
            else:
                longest_loss = max(longest_loss, proof)
        if any_unproven:
            return _UNPROVEN
        return _DRAWN if any_drawn else longest_loss + 1

    def keep_subtree(self, node: int) -> None:
        """Make a node the root, and make room by forgetting what lies below little-visited nodes.

        It copies the tree breadth first to the spare array, and then back.
        """
        fewest_visits = self.visits(node) // (len(self.spare) // _WORDS_PER_KEPT_VISIT)
        for word in range(4):
            self.spare[word] = self.words[node + word]
        copied = 0
        end = 4
        while copied < end:
            first = self.spare[copied + 2] >> 7
            count = self.spare[copied + 2] & 127
            self.spare[copied + 2] = 0
            has_room = end + 4 * count <= len(self.spare)
            if count and has_room and self.spare[copied + 1] >= fewest_visits:
                self.spare[copied + 2] = end << 7 | count
                for word in range(4 * count):
                    self.spare[end + word] = self.words[first + word]
                end += 4 * count
            copied += 4
        for word in range(end):
            self.words[word] = self.spare[word]
        self.end = end

    def _urgency(self, child: int, scale: int, first_play: int) -> int:
        visits = self.visits(child)
        mean = self.mean(child) if visits else first_play
        return mean + scale * self._prior(child) // (1 + visits)

    def _exploration_scale(self, node: int) -> int:
        """What the priors of a node's children are multiplied by."""
        visits = self.visits(node)
        factor = 1024
        while visits >= _TABLED_VISITS:
            visits >>= 1
            factor = factor * _DOUBLING_FACTOR >> 10
        return self.scales[visits] * factor >> 10

    def _is_won(self, node: int) -> bool:
        proof = self.proof(node)
        return proof >= _WON and (proof - _WON) % 2 == 0

    def _prior(self, node: int) -> int:
        return self.words[node + 3] >> 16

    def _first_child(self, node: int) -> int:
        return self.words[node + 2] >> 7

    def _end_of_children(self, node: int) -> int:
        return self.child(node, self.count_children(node))
