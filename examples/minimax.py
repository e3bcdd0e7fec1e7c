"""A bot that never loses 3x3. Try: noughts check examples/minimax.py"""

from functools import cache

from noughts import Position


@cache
def value(position: Position) -> int:
    """With best play: 1 if the side to move wins, -1 if it loses, 0 for a draw."""
    if position.outcome:
        winner = position.outcome.winner
        return 0 if winner is None else 1 if winner == position.turn else -1
    return max(-value(position.play(move)) for move in position.legal_moves)


def choose(position: Position) -> str:
    # The best move for us is the one that leaves the worst position for them.
    return min(position.legal_moves, key=lambda move: value(position.play(move)))
