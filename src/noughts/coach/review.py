"""What went wrong in a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from noughts.coach.assessment import CHANCES, OPPOSITE, Assessment, assess
from noughts.coach.explanations import explain
from noughts.engine import MOST_EXACT_CELLS, Budget
from noughts.rules import State

REVIEW_SECONDS = 10.0
_LARGE_DROP = 0.25  # of the points to expect
_SECONDS_A_MOVE = 0.6


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    move: str
    mistake: bool
    """Whether it worsened the proven result, or lost much of the estimate."""
    better: str | None
    """For a mistake, the move to play instead."""
    comment: str
    """For a mistake, what was wrong in words. Its wording may change between releases."""


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[ReviewedMove, ...]
    chances: tuple[float, ...]
    """X's share of the points to expect, at the start and after each move."""
    skipped: int
    """How many moves, from the start, there was no time to look at."""


def review(
    states: Sequence[State],
    budget: Budget,
    marks: Sequence[str] = "XO",
    progress: Callable[[int], None] = lambda done: None,
) -> Review:
    """`states` are the positions of a game, from its start. `marks` are the starter's first."""
    assessments: list[Assessment] = []
    skipped = 0
    for ply in reversed(range(len(states))):  # backwards, so that the end explains what led to it
        state, share = states[ply], 1 / (ply + 1)
        if state.game.size <= MOST_EXACT_CELLS:  # an exact answer seldom needs all it is given
            part = budget.part(max(share, 0.4))
        else:
            part = budget.part(share, _SECONDS_A_MOVE)
        if budget.spent and assessments:
            own, skipped = _carried_back(assessments[0], states[ply + 1]), skipped + 1
        else:
            own = assess(state, part)
        assessments.insert(
            0, _reconciled(own, assessments[0], states[ply + 1]) if assessments else own
        )
        progress(len(assessments))
    moves = [_judge(states, assessments, ply, marks) for ply in range(len(states) - 1)]
    chances = [1 - s.chance if ply % 2 else s.chance for ply, s in enumerate(assessments)]
    return Review(tuple(moves), tuple(chances), skipped)


def _carried_back(later: Assessment, after: State) -> Assessment:
    """Supposing that the move played was the best."""
    assert after.last_move is not None
    result = OPPOSITE[later.result] if later.result == "loss" else None
    return Assessment(result, None, 1 - later.chance, (after.last_move,))


def _reconciled(own: Assessment, later: Assessment, after: State) -> Assessment:
    """An estimate gives way to what the game itself went on to show."""
    if own.result is None and (later.result == "loss" or 1 - later.chance > own.chance):
        return _carried_back(later, after)
    if own.result is None and after.last_move in own.best:
        return replace(own, chance=1 - later.chance)
    return own


def _judge(
    states: Sequence[State], assessments: Sequence[Assessment], ply: int, marks: Sequence[str]
) -> ReviewedMove:
    state, after, before, later = (
        states[ply],
        states[ply + 1],
        assessments[ply],
        assessments[ply + 1],
    )
    assert after.last_move is not None
    names, result = state.game.cell_names, OPPOSITE[later.result]
    move, drop = names[after.last_move], before.chance - (1 - later.chance)
    if before.result and result:
        mistake = CHANCES[result] < CHANCES[before.result]
    else:
        mistake = drop >= _LARGE_DROP and after.last_move not in before.best
    if not mistake:
        return ReviewedMove(move, False, None, "")

    if before.result and result:
        worst = "turns a win into a loss" if before.result == "win" else "is the losing move"
        verdict = worst if result == "loss" else "lets the win go"
    elif result == "loss":
        verdict = "loses by force"
    elif before.result == "win":
        verdict = "may let a proven win go"
    else:
        verdict = f"looks like a mistake: the chances fall from about {before.chance:.0%}"
        verdict += f" to {1 - later.chance:.0%}"
    better, (mark, theirs) = explain(state, before), (marks[ply % 2], marks[1 - ply % 2])
    comment = f"Move {ply + 1}, {mark} at {move}, {verdict}."
    comment += f" Better was {names[better.cell]}, which {better.text}."
    if later.best:
        reply = explain(after, later)
        comment += f" Now {theirs} can play {names[reply.cell]}, which {reply.text}."
    return ReviewedMove(move, True, names[better.cell], comment)
