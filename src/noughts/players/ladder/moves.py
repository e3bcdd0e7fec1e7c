"""How a style chooses a move: it may slip, and otherwise it thinks as far ahead as it can."""

from random import Random

from noughts.engine import Budget, best_move, engine_for, is_always_solved, search_for
from noughts.players import large_board_levels
from noughts.players.ladder.slips import slip_probabilities
from noughts.players.ladder.styles import Style
from noughts.players.levels import LEVELS
from noughts.players.variant_tactics import tactics_for
from noughts.rules import Outcome, State

_PERFECT = LEVELS[4]


def choose(style: Style, state: State, rng: Random, budget: Budget) -> int:
    if book_moves := engine_for(state.game).book_moves(state):
        return rng.choice(book_moves)
    slips = slip_probabilities(style, state)
    if rng.random() < sum(slips.values()):
        return rng.choices(list(slips), list(slips.values()))[0]
    if is_always_solved(state.game):
        return _PERFECT.choose(state, rng, budget)
    for cell in tactics_for(state.game).obvious_wins(state):
        if state.after(cell).outcome == Outcome(state.turn):
            return cell
    if style.depth:
        return _shallow_move(style, state, rng, budget.untimed().part(nodes=style.nodes))
    budget = budget.part(nodes=style.nodes)
    return large_board_levels.strongest_move(state, rng, budget, noise=style.noise)


def move_probabilities(style: Style, state: State, budget: Budget) -> dict[int, float]:
    """The chance of each move that `choose` might make, in a game that is always solved."""
    chances = slip_probabilities(style, state)
    thinks = 1 - sum(chances.values())
    for cell, chance in _PERFECT.move_probabilities(state, budget).items():
        chances[cell] = chances.get(cell, 0) + thinks * chance
    return chances


def _shallow_move(style: Style, state: State, rng: Random, budget: Budget) -> int:
    search = search_for(state, budget, quiescence=False)
    moves = search.moves()[: engine_for(state.game).shortlist_length]
    return best_move(search, moves, style.depth, lambda cell: rng.randint(0, style.noise))[0]
