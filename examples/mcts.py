"""Monte Carlo tree search (UCT), which plays any game from its rules alone.

Try: noughts arena examples/mcts.py level1 level2 --game ultimate
"""

import math
import random
import time

from noughts import Position

SIMULATIONS = 2000
SECONDS = 0.5  # it stops sooner if the simulations would take longer than this
EXPLORATION = 1.0  # how much it favours the moves that it has tried least
LONGEST_PLAYOUT = 300  # a game of vanishing marks need never end


class Node:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.untried = list(position.legal_moves)
        self.children: list[Node] = []
        self.visits = 0
        self.points = 0.0  # for the side that moved into this position

    def upper_bound(self, child: "Node") -> float:
        bonus = math.sqrt(math.log(self.visits) / child.visits)
        return child.points / child.visits + EXPLORATION * bonus


def random_playout(position: Position) -> str | None:
    """The winner after random moves, or None for a draw."""
    for _ in range(LONGEST_PLAYOUT):
        if position.outcome:
            return position.outcome.winner
        position = position.play(random.choice(position.legal_moves))
    return None


def simulate(node: Node) -> str | None:
    """Go down the tree, add one node, play out from it, and count the result on the way back."""
    if node.visits == 0 or node.position.outcome:
        winner = random_playout(node.position)
    elif node.untried:
        move = node.untried.pop(random.randrange(len(node.untried)))
        node.children.append(Node(node.position.play(move)))
        winner = simulate(node.children[-1])
    else:
        winner = simulate(max(node.children, key=node.upper_bound))
    node.visits += 1
    node.points += 0.5 if winner is None else 0 if winner == node.position.turn else 1
    return winner


def choose(position: Position) -> str | None:
    root, deadline = Node(position), time.monotonic() + SECONDS
    while not root.children or (root.visits < SIMULATIONS and time.monotonic() < deadline):
        simulate(root)
    return max(root.children, key=lambda child: child.visits).position.last_move
