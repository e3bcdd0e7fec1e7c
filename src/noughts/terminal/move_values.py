"""What each move is worth, as lines of text."""

from noughts.i18n import Heading, Message, phrase
from noughts.protocol.board import MoveLabel

_PROVEN_TONES = ("good", "even", "bad")
_MOST_ESTIMATES = 8


def value_lines(labels: dict[str, MoveLabel]) -> list[str]:
    """Moves of equal value share a line. Proven values come first, then the best few estimates."""
    proven = [move for tone in _PROVEN_TONES for move in labels if labels[move].tone == tone]
    estimated = [move for move in labels if labels[move].tone == "guess"]
    # An estimate's text is a number and a question mark, so the longer text is the larger number.
    estimated.sort(key=lambda move: (len(labels[move].text), labels[move].text), reverse=True)
    groups: dict[Message, list[str]] = {}
    for move in proven + estimated[:_MOST_ESTIMATES]:
        groups.setdefault(labels[move].words, []).append(move)
    return [f"{phrase(Heading(value))}: {' '.join(moves)}" for value, moves in groups.items()]
