# cython: infer_types=True
"""One buffer for the move lists of every node on a search's current path."""

from array import array


class MoveStack:
    """A node fills the slots from its `top`, and its children fill those from its list's `end`.

    | root's moves | ... | this node's moves | free
                          top                 end
    """

    def __init__(self, capacity: int) -> None:
        self.moves = array("i", [0]) * capacity
        self.ordering_scores = array("i", [0]) * capacity

    def best_score(self, start: int, end: int) -> int:
        best_score = self.ordering_scores[start]
        for index in range(start + 1, end):
            best_score = max(best_score, self.ordering_scores[index])
        return best_score

    def pop_best(self, start: int, end: int) -> int:
        """The move with the highest score from `start` to `end`. The rest follow `start`.

        This is one step of a selection sort. A cut-off usually comes before many are needed.
        """
        best = start
        best_score = self.ordering_scores[start]
        for index in range(start + 1, end):
            if self.ordering_scores[index] > best_score:
                best = index
                best_score = self.ordering_scores[index]
        move = self.moves[best]
        self.moves[best] = self.moves[start]
        self.ordering_scores[best] = self.ordering_scores[start]
        return move
