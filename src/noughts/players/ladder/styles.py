"""How each rung plays each game. Ratings rest on these numbers: see benchmarks/ladder.py."""

from typing import NamedTuple

from noughts.engine import COMPILED, engine_for, is_always_solved
from noughts.players.named_games import most_like
from noughts.rules import Game


class Style(NamedTuple):
    """The three rates are those for a line that is neither plain nor hard to see."""

    missed_wins: float = 0
    """How often it overlooks a line that it could complete."""
    missed_blocks: float = 0
    """How often it overlooks a line that the opponent could complete. In misère, its own."""
    own_plan: float = 0
    """How often, with no line to complete or to block, it moves without thinking ahead."""
    depth: int = 0
    """How many plies it looks ahead with the hand-tuned search. At 0 it uses level 4's search."""
    nodes: int = 0
    """The most that it searches for a move. In a game that is always solved, there is no limit."""
    noise: int = 0
    """The most that is added at random to a move's score."""


MOST_CARELESS = 1.9
_CARELESS_OF_WINS = 1.75
_MISSED_WINS_PER_CARELESSNESS = 4


def careless_style(carelessness: float) -> Style:
    """For a game that is always solved. At 0 it is perfect, and at 1 it only wins and blocks."""
    return Style(
        missed_wins=_MISSED_WINS_PER_CARELESSNESS * max(0, carelessness - _CARELESS_OF_WINS),
        missed_blocks=max(0, carelessness - 1),
        own_plan=min(1, carelessness),
    )


# `benchmarks/ladder.py --calibrate` finds these.
_CARELESSNESS = {
    "3x3": (1.9, 1.73, 1.51, 1.31, 1.12, 0.8, 0),
    "4x4": (1.9, 1.7, 1.5, 1.31, 1.1, 0),
    "misere": (1.9, 1.53, 1.28, 1.1, 0.67, 0.23, 0),
    "vanishing": (1.9, 1.51, 1.24, 1.07, 0.93, 0.75, 0.52, 0),
}

_ULTIMATE = (
    Style(missed_wins=0.35, missed_blocks=0.85, own_plan=0.98, depth=1, nodes=300, noise=250),
    Style(missed_blocks=0.78, own_plan=0.92, depth=1, nodes=300, noise=250),
    Style(missed_blocks=0.28, own_plan=0.55, depth=1, nodes=300, noise=180),
    Style(missed_blocks=0.14, own_plan=0.5, depth=2, nodes=700, noise=290),
    Style(own_plan=0.3, depth=2, nodes=700, noise=130),
    Style(own_plan=0.06, depth=2, nodes=700, noise=30),
    Style(own_plan=0.04, depth=3, nodes=1500, noise=40),
    Style(own_plan=0.035, nodes=30, noise=20),
    Style(own_plan=0.015, nodes=140, noise=10),
    Style(nodes=900, noise=10),
    Style(nodes=10_000, noise=10),
    Style(nodes=400_000),
)
_QUBIC = (
    Style(missed_wins=0.3, missed_blocks=0.7, own_plan=0.9, depth=1, nodes=300, noise=250),
    Style(missed_blocks=0.55, own_plan=0.8, depth=1, nodes=300, noise=250),
    Style(missed_blocks=0.17, own_plan=0.45, depth=1, nodes=300, noise=160),
    Style(missed_blocks=0.05, own_plan=0.38, depth=1, nodes=300, noise=110),
    Style(own_plan=0.27, depth=2, nodes=700, noise=100),
    Style(own_plan=0.07, nodes=400, noise=20),
    Style(own_plan=0.035, nodes=1100, noise=20),
    Style(own_plan=0.015, nodes=4000, noise=15),
    Style(own_plan=0.003, nodes=13_000, noise=10),
    Style(nodes=35_000, noise=10),
    Style(nodes=120_000, noise=10),
    Style(nodes=500_000),
)
_FIVE_IN_A_ROW = (
    Style(missed_wins=0.45, missed_blocks=0.85, own_plan=0.95, depth=1, nodes=300, noise=200),
    Style(missed_blocks=0.75, own_plan=0.9, depth=1, nodes=300, noise=200),
    Style(missed_blocks=0.3, own_plan=0.6, depth=1, nodes=300, noise=150),
    Style(missed_blocks=0.05, own_plan=0.33, depth=2, nodes=700, noise=100),
    Style(own_plan=0.14, depth=2, nodes=700, noise=30),
    Style(own_plan=0.11, nodes=260, noise=20),
    Style(own_plan=0.05, nodes=900, noise=20),
    Style(own_plan=0.02, nodes=2400, noise=15),
    Style(own_plan=0.004, nodes=7000, noise=10),
    Style(nodes=24_000, noise=10),
    Style(nodes=80_000, noise=10),
    Style(nodes=250_000),
)
_SEARCHING_STYLES = {
    "ultimate": _ULTIMATE,
    "qubic": _QUBIC,
    "gomoku": _FIVE_IN_A_ROW,
    "gomoku-exact": _FIVE_IN_A_ROW,
    "renju": _FIVE_IN_A_ROW,
}

# On a slow build the top rung has a second's worth of nodes, and each other rung this share of the
# next one's.
_SHARE_OF_NEXT_RUNG = 0.75


def styles_for(game: Game) -> list[Style]:
    """One for each rung that the game has room for, weakest first."""
    if is_always_solved(game):
        return [careless_style(carelessness) for carelessness in _CARELESSNESS[most_like(game)]]
    styles, speed = _SEARCHING_STYLES[most_like(game)], engine_for(game).speed(game).analysis
    return [
        _within(style, round(speed * _SHARE_OF_NEXT_RUNG ** (len(styles) - number)))
        for number, style in enumerate(styles, start=1)
    ]


def _within(style: Style, most_nodes: int) -> Style:
    """An interpreted search has no network, so it needs every node that it has time for."""
    if style.depth:
        return style
    return style._replace(nodes=min(style.nodes, most_nodes) if COMPILED else most_nodes)
