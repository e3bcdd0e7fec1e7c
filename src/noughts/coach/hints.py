"""A hint, for the library and for a game under way."""

from dataclasses import dataclass

from noughts.coach.assessment import assess
from noughts.coach.explanations import Explanation, explain
from noughts.engine import Budget
from noughts.rules import MoveError, State

HINT_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Hint:
    """A best move, or the one that looks best where nothing can be proven in time."""

    move: str
    reason: str
    """Why, as a sentence for a child. Its wording may change between releases."""


def reason_for(state: State, budget: Budget) -> Explanation:
    if state.outcome:
        raise MoveError("the game is over")
    return explain(state, assess(state, budget))


def hint_for(state: State, budget: Budget) -> Hint:
    reason = reason_for(state, budget)
    return Hint(state.game.cell_names[reason.cell], f"It {reason.text}.")
