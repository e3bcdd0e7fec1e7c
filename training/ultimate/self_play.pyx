# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""Makes training examples from the engine's games against itself, with a very short search."""

from libc.math cimport exp, log, sqrt

from noughts.engine.evaluation.ultimate_position cimport UltimatePosition
from noughts.engine.search.ultimate_puct cimport UltimatePuct

from array import array

import numpy

from noughts.engine import Budget
from noughts.engine.evaluation.ultimate_network import UltimateNetwork
from noughts.engine.search.ultimate_tree import CERTAIN, UNPROVEN, UltimateTree
from noughts.rules import game_for

# A game starts with some random moves. Later a few are random too, so that the network learns the
# positions that people reach, and a few are drawn from the policy's target.
cdef int MOST_OPENING_PLIES = 8
cdef double RANDOM_CHANCE = 0.02
cdef double POLICY_CHANCE = 0.15

# The best move has the highest mean, less this over the square root of its visits.
cdef double UNCERTAINTY = 0.08
# The policy's target is a softmax of the moves' log-odds, at this temperature.
cdef double TEMPERATURE = 0.15
# The value's target takes this share from the next position's, as in TD(lambda).
cdef double LAMBDA = 0.75


cdef class SelfPlay:
    """After `play`, the first `count` rows of each array are examples."""

    cdef UltimatePuct search
    cdef UltimatePosition start
    cdef object rng
    cdef int simulations, best
    cdef readonly int count
    cdef readonly int[:, ::1] patterns
    cdef readonly float[:, ::1] policies  # An illegal move has -1.
    cdef readonly float[::1] values  # Each is the mover's share of the points.
    cdef list cells, weights

    def __init__(self, weights, int simulations, rng):
        """A search has `simulations` beyond the one that tries each move."""
        state = game_for("ultimate").start
        self.search = UltimatePuct(state, Budget(), UltimateNetwork(weights), UltimateTree(1 << 16))
        self.search.bonuses = array("i", [0]) * 81
        self.start = UltimatePosition(state)
        self.simulations, self.rng = simulations, rng

    def play(self, int examples):
        """Play whole games, until there are at least so many examples."""
        self.patterns = numpy.empty((examples + 81, 9), numpy.int32)
        self.policies = numpy.full((examples + 81, 81), -1, numpy.float32)
        self.values = numpy.empty(examples + 81, numpy.float32)
        self.count = 0
        while self.count < examples:
            self.play_game()

    cdef play_game(self):
        cdef UltimatePosition position = self.search.root
        cdef int first = self.count, opening_plies = self.rng.randint(0, MOST_OPENING_PLIES), row
        position.copy_from(self.start)
        best_was_played = []
        while not (position.is_lost() or position.can_win_at_once() or position.is_dead_draw()):
            self.add_example()
            chance = self.rng.random()
            if len(best_was_played) < opening_plies or chance < RANDOM_CHANCE:
                cell = self.rng.choice(self.cells)
            elif chance < RANDOM_CHANCE + POLICY_CHANCE:
                cell = self.rng.choices(self.cells, self.weights)[0]
            else:
                cell = self.best
            best_was_played.append(cell == self.best)
            position.play(cell)
        # What followed says nothing about a position in which another move was played.
        for row in range(self.count - 2, first - 1, -1):
            if best_was_played[row - first]:
                self.values[row] += LAMBDA * (1 - self.values[row + 1] - self.values[row])

    cdef add_example(self):
        """Search the root, and set `cells`, `weights` and `best` from its moves."""
        cdef int row = self.count, cell, node, visits, index
        cdef double share, merit, best_merit = -1, certain = CERTAIN, total
        self.search.clear_tree()
        self.search._simulate(self.search.tree.count_children(0) + self.simulations)
        self.cells, self.weights = [], []
        for index in range(self.search.tree.count_children(0)):
            node = self.search.tree.child(0, index)
            cell, visits = self.search.tree.cell(node), self.search.tree.visits(node)
            merit = share = max(0, self.search.tree.mean(node)) / certain
            if self.search.tree.proof(node) == UNPROVEN:
                merit -= UNCERTAINTY / sqrt(max(1, visits))
            if merit > best_merit:
                best_merit, self.best, self.values[row] = merit, cell, share
            self.cells.append(cell)
            self.weights.append(exp(log((0.01 + share) / (1.01 - share)) / TEMPERATURE))
        total = sum(self.weights)
        for index in range(len(self.cells)):
            cell = self.cells[index]
            self.policies[row, cell] = <double>self.weights[index] / total
        for index in range(9):
            self.patterns[row, index] = pattern_of(self.search.root, index)
        self.count += 1


cdef int pattern_of(UltimatePosition position, int board):
    """The number that patterns.py describes."""
    cdef int own = position.own_marks(board), theirs = position.their_marks(board), place
    cdef int pattern = 1 if board == position.target else 0
    for place in range(8, -1, -1):
        pattern = 3 * pattern + (own >> place & 1) + 2 * (theirs >> place & 1)
    return pattern
